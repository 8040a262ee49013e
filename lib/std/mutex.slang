/// A value that one thread at a time may use. It is move-only. `Mutex` alone guards no value of its own.
public struct Mutex<T = Nothing>
{
    // Threads share a mutex by borrowing it, so what they change lies outside it.
    private Box<Locked<T>> state;

    /// Guards a default-initialized value.
    public __init() { state = Box<Locked<T>>(Locked<T>(__default<T>())); }

    public __init(__consuming T value) { state = Box<Locked<T>>(Locked<T>(__move(value))); }

    /// Waits until no other thread has the lock, and takes it. A thread that has it already waits forever.
    public MutexGuard<T> lock() { return MutexGuard<T>(__addressOf(state.value)); }
}

/// Holds a Mutex's lock until it is destroyed.
[__NonEscapable]
public struct MutexGuard<T = Nothing>
{
    private Ptr<Locked<T>> held;

    internal __init(Ptr<Locked<T>> state)
    {
        lockMutex(&state.word);
        held = state;
    }

    __deinit() { unlockMutex(&held.word); }

    /// The guarded value, in place.
    public property T value { [nonmutating] ref { return held.value; } }
}

internal struct Locked<T>
{
    int word = 0;
    T value;

    __init(__consuming T initial) { value = __move(initial); }

    // Having this makes a mutex move-only: a copy would be another lock.
    __deinit() {}
}

__intrinsic_op(lockMutex) internal void lockMutex(Ptr<int> word);
__intrinsic_op(unlockMutex) internal void unlockMutex(Ptr<int> word);
