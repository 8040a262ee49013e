import std;

struct Scene { StructuredBuffer<int> lights; int count; }
RWStructuredBuffer<float> values;
uniform Scene scene;
RWTexture2D<float> image;
AppendStructuredBuffer<int> found;
Texture2DMS<float> samples;

[numthreads(1, 1, 1)] void kernel(uniform float factor) {}
[numthreads(1, 1, 1)] void generic<T>() {}
[shader("vertex")] float4 vertex() : SV_Position { return 0; }
void plain() {}

void main()
{
    List<float> xs;
    List<int> integers;
    let fixed = xs;
    spirvOf(); // error: E61700 expected 'spirvOf(entry)'
    spirvOf(xs); // error: E61700 expected the name of an entry point
    spirvOf(plain); // error: E38007 'plain' is not an entry point
    spirvOf(generic); // error: E38014 is generic
    bindingOf(kernel, value); // error: E61701 'kernel' has no parameter 'value'
    bindingOf(kernel, scene.size); // error: E61701 'Scene' has no field 'size'
    bindingOf(kernel, scene[0]); // error: E61701 a literal within the stated length
    bindingOf(kernel, "values"); // error: E61701 expected the name of a parameter
    groupSizeOf(vertex); // error: E61700 has no groups
    dispatch(vertex, 1); // error: E61700 only compute shaders
    dispatch(kernel, 1.5); // error: E30019 expected an integer
    dispatch(kernel, 1, xs); // error: E61704 expected 'parameter = value'
    dispatch(kernel, 1, factor = xs); // error: E30019 float
    dispatch(kernel, 1, factor = 1, factor = 2); // error: E61704 'factor' is given twice
    dispatch(kernel, 1, values = 3); // error: E61704 takes a List, an array or a span
    dispatch(kernel, 1, values = integers); // error: E61704 elements of type 'float'
    dispatch(kernel, 1, values = xs.span()); // error: E61704 takes a 'MutableSpan'
    dispatch(kernel, 1, values = fixed); // error: E30047 let the kernel write
    dispatch(kernel, 1, scene = 0); // error: E61704 holds resources
    dispatch(kernel, 1, image = xs); // error: E61704 takes '{ texels, size }'
    dispatch(kernel, 1, image = { fixed, 1 }); // error: E30047 let the kernel write
    dispatch(kernel, 1, found = integers); // error: E61704 takes '{ elements, counter }'
    dispatch(kernel, 1, found = { integers, xs }); // error: E61704 is an 'int' variable
    dispatch(kernel, 1, found = { integers, 0 }); // error: E30047 let the kernel write
    dispatch(kernel, 1, samples = xs); // error: E60000 cannot supply
}
