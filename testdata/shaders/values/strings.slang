// Strings are followed to where they are hashed or printed.
// only: vulkan
// spirv: OpString "total: %d and %v2f, 100%%
// no-spirv: Int64|Int8
// buffer: results int 0*3
// expect: results int 807729185 97 0
RWStructuredBuffer<int> results;

struct Label { String text; }

int hashOf(Label label) { return getStringHash(label.text); }
void report(NativeString what, int n) { printf("%s: %d and %v2f, 100%%\n", what, n, float2(n)); }

[shader("compute")]
[numthreads(1, 1, 1)]
void compute()
{
    String copy = "a";
    results[0] = hashOf(Label("aaa"));
    results[1] = hashOf(Label(copy));
    results[2] = getStringHash("");
    report("total", results[1]);
}
