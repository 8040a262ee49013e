struct Pushed { float a; float b; }
[vk::push_constant] out Pushed pushed; // error: E31201 cannot be 'in' or 'out'
RWStructuredBuffer<float> results;

[shader("compute")] [numthreads(1, 1, 1)]
void run() { results[0] = pushed.b; }
