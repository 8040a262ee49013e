module clock;

public interface IClock { int now(); }
public interface ISteady { property int rate { get; } }

// These members are internal, and others reach them through the requirements that they meet.
public struct Clock : IClock { int now() { return 12; } }
public extension<T : IClock> T : ISteady { property int rate { get { return 60; } } }
