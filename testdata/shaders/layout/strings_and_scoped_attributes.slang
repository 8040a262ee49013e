// A host looks up each hash, though the literal reaches getStringHash only through a parameter.
// only: vulkan
[__AttributeUsage(_AttributeTargets.Var)]
struct host_ZerosAttribute { string unit; }

[host::Zeros("words")]
RWStructuredBuffer<int> log;

void note(String text = "never given") { log[0] = getStringHash(text); }

[numthreads(1, 1, 1)]
void main() { note("started"); }
