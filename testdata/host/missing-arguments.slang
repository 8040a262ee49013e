import std;

struct Scene { StructuredBuffer<int> lights; int count; }
StructuredBuffer<float> input;
RWStructuredBuffer<float> output;
ParameterBlock<Scene> scene;
cbuffer Frame { float time; }

[numthreads(1, 1, 1)] void copy(uint id : SV_DispatchThreadID) { output[id] = input[id]; }
[numthreads(1, 1, 1)] void light() { output[0] = scene.lights[0] + time; }

void main()
{
    List<float> xs, ys;
    dispatch(copy, 1, output = xs); // error: E61705 'copy' needs a value for 'input'
    dispatch(copy, 1, input = xs, output = ys, id = 0); // error: E61704 differs from thread to thread
    dispatch(light, 1, output = xs, time = 0, scene.count = 1); // error: E61705 for 'scene.lights'
    bindingOf(copy, id); // error: E61703 'id' has no binding
}
