// A local that only ever holds one type need not fit [anyValueSize].
// buffer: results int 0*3
// expect: results int 3 7 3
RWStructuredBuffer<int> results;

[anyValueSize(4)] interface IValue { int get(); }
struct Wide : IValue { int a, b; int get() { return a + b; } }
struct Narrow : IValue { int get() { return 7; } }

int read(IValue value) { return value.get(); }

[numthreads(1, 1, 1)]
void computeMain()
{
    IValue wide = Wide(1, 2);
    IValue narrow = Narrow();
    let same = wide;
    results[0] = wide.get();
    results[1] = read(narrow);
    results[2] = same is Wide ? read(same) : 0;
}
