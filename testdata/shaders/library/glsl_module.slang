// `#version` imports the glsl module, whose matrices are lists of columns.
// only: vulkan
// buffer: data float 1 2 3 4 0*20
// expect: data float 1 2 3 4  7 10  5 11  3 4 1 2  0 1  2 1  1 3  -2 1  6 8  2 4
#version 460
RWStructuredBuffer<float> data;
const float modulus = 3;

void put(int at, vec2 v) { data[at] = v.x; data[at + 1] = v.y; }

[numthreads(1, 1, 1)]
void main()
{
    const vec2 v = vec2(data[0], data[1]);
    mat2 m = mat2(v, vec2(data[2], data[3]));
    put(4, m * v);
    put(6, ivec2(v) * m);
    put(18, inverse(m)[0]);
    m *= mat2(0, 1, 1, 0);
    put(8, m[0]);
    put(10, m[1]);
    put(12, vec2(v == vec2(1, 3), v != vec2(1, 3)));
    put(14, mod(vec2(-v.x, 4), modulus));
    put(16, mix(v, vec2(3), greaterThan(v, vec2(1.5))));
    put(20, outerProduct(m[0], vec3(v, 0))[1]);
    put(22, mix(vec2(0), v * 4, 0.5));
}
