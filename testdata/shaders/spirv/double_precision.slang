RWStructuredBuffer<double> values;

[numthreads(1, 1, 1)]
void main()
{
    values[0] = sqrt(values[0]) + sin(float(values[1])) + ldexp(values[2], 3);
    values[1] = sin(values[1]); // warning: E60291 computed as floats
    values[2] = cos(values[2]);
}
