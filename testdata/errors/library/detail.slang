module detail;

public static const int notExported = 1;
