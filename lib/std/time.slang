/// A length of time, to the nanosecond.
public struct Duration : IComparable
{
    public int64_t nanoseconds = 0;

    public static Duration fromNanoseconds(int64_t count) { return Duration(count); }
    public static Duration fromMilliseconds(double count) { return Duration(int64_t(round(count * 1e6l))); }
    public static Duration fromSeconds(double count) { return Duration(int64_t(round(count * 1e9l))); }

    public property double milliseconds { get { return double(nanoseconds) / 1e6l; } }
    public property double seconds { get { return double(nanoseconds) / 1e9l; } }

    public bool equals(Duration other) { return nanoseconds == other.nanoseconds; }
    public bool lessThan(Duration other) { return nanoseconds < other.nanoseconds; }
    public bool lessThanOrEquals(Duration other) { return nanoseconds <= other.nanoseconds; }
}

public Duration operator+(Duration a, Duration b) { return Duration(a.nanoseconds + b.nanoseconds); }
public Duration operator-(Duration a, Duration b) { return Duration(a.nanoseconds - b.nanoseconds); }

/// A reading of a clock that never goes back. It is good for measuring, and says nothing of the date.
public struct Instant
{
    private int64_t nanoseconds;

    private __init(int64_t reading) { nanoseconds = reading; }

    public static Instant now() { return Instant(monotonicClock()); }

    /// Returns the time from `earlier` to this.
    public Duration since(Instant earlier) { return Duration(nanoseconds - earlier.nanoseconds); }

    /// Returns the time from this to now.
    public Duration elapsed() { return now().since(this); }
}

/// Pauses the calling thread for at least `time`.
public void sleep(Duration time) { sleepNanoseconds(time.nanoseconds); }

__intrinsic_op(monotonicClock) internal int64_t monotonicClock();
__intrinsic_op(sleep) internal void sleepNanoseconds(int64_t nanoseconds);
