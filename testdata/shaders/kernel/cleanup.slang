// Errors, destructors, lambdas that capture an interface, and optional pointers work in a kernel as on a GPU.
// buffer: result int 0*5
// expect: result int 21 7 -1 12 0

interface IValue { int get(); }

struct Six : IValue
{
    int n = 6;
    int get() { return n; }
}

struct Guard
{
    int digit;
    __deinit() { result[0] = result[0] * 10 + digit; }
}

struct Failure { int code; }

RWStructuredBuffer<int> result;

int checked(int x) throws Failure
{
    let guard = Guard(x);
    if (x == 1)
        throw Failure(-1);
    return 7;
}

int twice(IValue value)
{
    let get = [&]() => value.get();
    return get() + get();
}

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    for (int i = 1; i <= 2; i++)
    {
        do
        {
            result[i] = try checked(3 - i);
        }
        catch (failure : Failure)
        {
            result[i] = failure.code;
        }
    }
    result[3] = twice(Six());
    Optional<int*> pointer = none;
    result[4] = pointer.hasValue ? 1 : 0;
}
