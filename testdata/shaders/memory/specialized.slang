// A function is copied once for each buffer that it is given, however often it is called, and needs no switch.
// buffer: a float 1 2 3
// buffer: b float 10 20 30
// buffer: result float 0*3
// expect: result float 6 60 3
// no-spirv: OpSwitch
// spirv: OpName %\w+ "total#2"
// no-spirv: "total#3"
StructuredBuffer<float> a, b;
RWStructuredBuffer<float> result;

[noinline] float total(StructuredBuffer<float> data, int n)
{
    float sum = 0;
    for (int i = 0; i < n; i++)
        sum += data[i];
    return sum;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    result[0] = total(a, 3);
    result[1] = total(b, 3);
    result[2] = total(a, 2);
}
