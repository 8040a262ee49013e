// What only one stage has, reached by other means than a plain call.
RWStructuredBuffer<float> data;

interface IAction { void act(); }
struct Dropping : IAction { void act() { discard; } } // error: E36107 'discard'
struct Ignoring : IAction { void act() { IgnoreHit(); } } // error: E36107 'IgnoreHit'
struct Counting : IAction { void act() { data[0]++; } }
void run<T : IAction>(T action) { action.act(); }
void runIf<bool wanted, T : IAction>(T action) { if (wanted) action.act(); }

struct Guard { __deinit() { data[0] = HitKind(); } } // error: E36107 'HitKind'
struct Timed { float time = RayTCurrent(); }

[numthreads(1, 1, 1)] void witness() { run(Dropping()); }
[numthreads(1, 1, 1)] void ruledOut() { runIf<false>(Dropping()); }
[numthreads(1, 1, 1)] void hook() { Guard guard; }
[numthreads(1, 1, 1)] void fieldDefault() { Timed timed = {}; data[0] = timed.time; } // error: E36107 'RayTCurrent'
[numthreads(1, 1, 1)] void dynamic()
{
    IAction action = Counting();
    if (data[1] > 0) action = Ignoring();
    action.act();
}
