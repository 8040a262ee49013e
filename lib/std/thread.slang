// Threads. Each runs a lambda, and is joined when its owner is destroyed.

/// A thread that owns all that it uses, so it may be kept anywhere. It is move-only.
public struct Thread
{
    private int64_t handle;

    /// Starts a thread that calls `body` and then destroys it. For a `[&]` lambda, use ScopedThread.
    public __init<F : IFunc<void>>(__consuming F body)
    {
        let task = allocate<F>(1);
        initializeAt(task, __move(body));
        handle = startThread(runTask<F>, __convert<Ptr<uint8_t>>(task));
    }

    /// Starts a thread that calls a function.
    public __init(functype() -> void body) { this = Thread(() => { body(); }); }

    private __init(functype(Ptr<uint8_t>) -> void run, Ptr<uint8_t> task) { handle = startThread(run, task); }

    /// Starts a thread whose body may be non-escaping. The caller must keep it from outliving that.
    internal static Thread startUnchecked<F : IFunc<void>>(__consuming F body)
    {
        let task = allocate<F>(1);
        relocate(task, __addressOf(body), 1);
        __forget(body);
        return Thread(runTask<F>, __convert<Ptr<uint8_t>>(task));
    }

    __deinit() { joinThread(handle); }

    /// Waits for the thread to end, now and not at the end of the scope.
    [consuming]
    public void join() {}

    /// How many threads can run at once.
    public static int processorCount() { return countProcessors(); }
}

/// A thread that may run a `[&]` lambda, and so cannot outlive what that captures.
[__NonEscapable]
public struct ScopedThread
{
    private Thread thread;

    public __init<F : IFunc<void>>(__consuming F body) { thread = Thread.startUnchecked(__move(body)); }

    /// Waits for the thread to end, now and not at the end of the scope.
    [consuming]
    public void join() {}
}

/// Any number of threads, which may run `[&]` lambdas. They are joined last to first.
[__NonEscapable]
public struct ThreadGroup
{
    private List<Thread> threads;

    public __init() {}

    /// Starts one more thread.
    [mutating]
    public void spawn<F : IFunc<void>>(__consuming F body) { threads.push(Thread.startUnchecked(__move(body))); }

    /// Waits for all the threads to end, now and not at the end of the scope.
    [consuming]
    public void join() {}
}

internal void runTask<F : IFunc<void>>(Ptr<uint8_t> argument)
{
    let task = __convert<Ptr<F>>(argument);
    (*task)();
    destroyAt(task);
    deallocate(task);
}

__intrinsic_op(startThread) internal int64_t startThread(functype(Ptr<uint8_t>) -> void run, Ptr<uint8_t> argument);
__intrinsic_op(joinThread) internal void joinThread(int64_t thread);
__intrinsic_op(processorCount) internal int countProcessors();
