// A lock built on atomics, released by `defer` in one function and by a destructor in the other.
//
//     slango examples/shaders/lock.slang -o lock.spv
//
// The lanes of a wave run in lockstep. If they spun until they had the lock and did the work after the loop,
// the winner would wait at the end of the loop for the losers, who wait for the winner. So each tries the lock
// inside the loop, and works and releases it in that same pass.

struct Account
{
    Atomic<uint> lock;
    uint balance;
    uint deposits;
}

// Other groups write these too, so each access must go to memory.
globallycoherent RWStructuredBuffer<Account> accounts;

bool tryLock(uint account)
{
    if (accounts[account].lock.compareExchange(0, 1) != 0) return false;
    DeviceMemoryBarrier();
    return true;
}

void unlock(uint account)
{
    DeviceMemoryBarrier();
    accounts[account].lock.store(0);
}

void add(uint account, uint amount)
{
    accounts[account].balance += amount;
    accounts[account].deposits++;
}

void depositWithDefer(uint account, uint amount)
{
    for (var done = false; !done;)
    {
        if (!tryLock(account)) continue;
        defer unlock(account);
        done = true;
        if (amount == 0) continue; // this way out releases the lock too
        add(account, amount);
    }
}

/// Holds an account's lock, if it could get it, until the end of its scope.
struct Guard
{
    uint account;
    bool isHeld;

    __init(uint account)
    {
        this.account = account;
        isHeld = tryLock(account);
    }

    __deinit()
    {
        if (isHeld) unlock(account);
    }
}

void depositWithGuard(uint account, uint amount)
{
    for (var done = false; !done;)
    {
        let guard = Guard(account);
        done = guard.isHeld;
        if (done && amount != 0) add(account, amount);
    }
}

[shader("compute")]
[numthreads(32, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    depositWithDefer(0, thread);
    depositWithGuard(1, 2 * thread);
}

// only: vulkan
// groups: 4 1 1
// buffer: accounts uint 0*6
// expect: accounts uint 0 8128 127 0 16256 127
