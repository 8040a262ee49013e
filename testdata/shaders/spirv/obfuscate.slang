// flags: -g -obfuscate
// only: vulkan
// no-spirv: OpName|OpMemberName|OpString|OpSource|OpLine|secret

struct Secret { float secret; }
RWStructuredBuffer<Secret> secrets;

[numthreads(1, 1, 1)]
void main() { secrets[0].secret += 1; }
