// A box is two zero words, the id and a zero, and the packed value. Changes are packed again.
// flags: -conformance Counter:IStep=7 -conformance Mixed:IStep
// buffer: steps uint 0 0 7 0 40 0 0 0 0 0 0 0 1 196609 float 2 uint 0 0*8
// buffer: result int 0*4
// expect: result int 41 6 1 5
// expect: steps uint 0 0 7 0 41 0 0 0 0 0 0 0 0 196609 float 2 uint 0 0 0 1 0 5 0 0 0

[anyValueSize(16)]
interface IStep
{
    [mutating] int step();
}

struct Counter : IStep
{
    int n;
    [mutating] int step() { return ++n; }
}

struct Mixed : IStep
{
    bool on;
    uint8_t small;
    int16_t medium;
    float large;

    [mutating] int step()
    {
        on = !on;
        return small + medium + int(large);
    }
}

// It is not linked, so it takes the first free id.
struct Fixed : IStep
{
    int n;
    [mutating] int step() { return n; }
}

RWStructuredBuffer<IStep> steps;
RWStructuredBuffer<int> result;

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    result[0] = steps[0].step();
    result[1] = steps[1].step();
    result[2] = steps[1] is Mixed ? 1 : 0;
    steps[2] = Fixed(5);
    result[3] = steps[2].step();
}
