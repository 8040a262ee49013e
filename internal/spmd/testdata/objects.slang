// Cleanups, dynamic dispatch, allocation and derivatives, each for its own lane.
interface IStep { uint step(uint x); }
struct Adder : IStep { uint term; uint step(uint x) { return x + term; } }
struct Halver : IStep
{
    float3 floors;
    bool isStrict;
    uint step(uint x)
    {
        while (x > uint(floors.y) + uint(isStrict)) x /= 2;
        return x;
    }
}

[noinline] IStep stepOf(uint x)
{
    if (x % 3 == 0) return Adder(x);
    return Halver(float3(x & 15), x % 2 == 0);
}

struct Witness
{
    uint* log;
    uint value;
    __init(uint* log, uint value) { this.log = log; this.value = value; }
    __deinit() { *log = *log * 31 + value; }
}

class Node { uint value; Optional<Node> next; __init(uint value) { this.value = value; next = none; } }

void cleanups(uint* log, uint x)
{
    let outer = Witness(log, 1);
    for (uint i = 0; i < 4; i++)
    {
        defer *log += i;
        let inner = Witness(log, i + 2);
        if (i == x % 5) return;
        if (i == x % 3) break;
    }
}

uint chain(uint x)
{
    let head = new Node(x);
    if (x % 2 == 0) head.next = new Node(7);
    return head.value + (head.next.hasValue ? head.next.value.value : 1);
}

[Differentiable] float curve(float x, int turns)
{
    var y = x;
    for (int i = 0; i < turns && y < 20; i++) y = y * x + 1;
    return y;
}

uint run(uint x, uint salt)
{
    uint log = 0;
    cleanups(&log, x);
    IStep steps[2] = { stepOf(x), stepOf(salt) };
    List<IStep> list;
    for (uint i = 0; i < x % 4; i++) list.push(stepOf(x + i));
    for (int i = 0; i < list.count; i++) log += list[i].step(500);
    var pair = diffPair(float(x % 5));
    bwd_diff(curve)(pair, x % 4, 1.0);
    return log + steps[x % 2].step(1000) + chain(x) + uint(pair.d) + uint(100 * sin(double(x)) + 100) + uint(double(x) % 2.5);
}
