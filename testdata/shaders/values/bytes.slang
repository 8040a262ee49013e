// Aggregates are reinterpreted through words, so halves need no 16-bit integers.
// no-spirv: Int16|Int64
// buffer: numbers uint 1065353216 1073757184 7
// buffer: results float 0*6
// expect: results float 1 1 2 7 1 0
StructuredBuffer<uint> numbers;
RWStructuredBuffer<float> results;

struct Record { float weight; half pair[2]; int count; }

[shader("compute")]
[numthreads(1, 1, 1)]
void compute()
{
    let words = uint3(numbers[0], numbers[1], numbers[2]);
    let record = bit_cast<Record>(words);
    results[0] = record.weight;
    results[1] = record.pair[0];
    results[2] = record.pair[1];
    results[3] = record.count;
    results[4] = float(all(bit_cast<uint3>(record) == words));
    results[5] = asfloat(uint2x2(numbers[0], 0, 0, 0))[1][1];
}
