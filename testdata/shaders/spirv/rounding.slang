// A constant rounds as a value does.
// only: vulkan
// buffer: values float 2.5 0 0
// expect: values float 2 2 -4
RWStructuredBuffer<float> values;
static const float folded = round(-3.5);

[numthreads(1, 1, 1)]
void main()
{
    values[0] = round(values[0]);
    values[1] = round(2.5);
    values[2] = folded;
}
