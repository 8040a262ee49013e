module units;

public static const int unitsPerMeter = 100;
public enum Unit { Meter, Inch }
