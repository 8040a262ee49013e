// flags: -g
// only: vulkan
// spirv: = OpExtInst %void %\w+ DebugInlinedAt %uint_26
// spirv: = OpExtInst %void %\w+ DebugLine %\w+ %uint_19
// spirv: = OpExtInst %void %\w+ DebugDeclare %\w+ %table
// spirv: = OpExtInst %void %\w+ DebugGlobalVariable
// buffer: data int 2 0
// expect: data int 2 9

struct Node { int value; Node* next; }

RWStructuredBuffer<int> data;

[noinline] int count(Node* list) { return list == nullptr ? 0 : 1 + list.value; }

int pick(int i)
{
    int table[4] = { 1, 4, 8, 16 };
    table[i] += 1;
    return table[i];
}

[numthreads(1, 1, 1)]
void main()
{
    data[1] = pick(data[0]) + count(nullptr);
}
