// Conformers with no fields take no room, beside one or several that have some.
// buffer: result int 0 1 2 3
// expect: result int 110 1013 2054 3109
// no-spirv: OpMemberName .* "(Twice|Next)"

interface IStep { int apply(int x); }
interface IMore { [mutating] int take(int x); }

struct Twice : IStep { int apply(int x) { return 2 * x; } }
struct Add : IStep { int amount; int apply(int x) { return x + amount; } }
struct Next : IMore { [mutating] int take(int x) { return x + 1; } }
struct Count : IMore { int count; [mutating] int take(int x) { return count += x; } }
struct Scale : IMore { float by; [mutating] int take(int x) { return int(by *= x); } }

RWStructuredBuffer<int> result;

[shader("compute")] [numthreads(4, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    let x = result[id];
    IStep step = Twice();
    if (x % 3 == 0) step = Add(100);
    IMore more = Next();
    if (x == 2) more = Count(38);
    if (x == 3) more = Scale(0.75);
    more.take(x);
    result[id] = 1000 * x + step.apply(x) + more.take(x == 3 ? x : x + 9 - x / 2);
}
