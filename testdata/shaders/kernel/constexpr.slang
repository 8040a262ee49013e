// A constexpr parameter decides which code is compiled.
// buffer: result int 0 0 0
// expect: result int 10 30 20

RWStructuredBuffer<int> result;

int scale(constexpr int mode, int x)
{
    static_assert(mode > 0, "the mode is positive");
    switch (mode)
    {
    case 1:
        x += 10;
    case 2:
        return x + 10;
    case 3:
        return 30;
    default:
        static_assert(false, "there is no such mode");
        return 0;
    }
}

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    result[0] = scale(2, result[0]);
    result[1] = scale(3, result[1]);
    result[2] = scale(1, result[2]);
}
