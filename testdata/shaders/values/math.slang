// Arithmetic that SPIR-V has only for other kinds of number.
// buffer: numbers uint 1 40 0
// buffer: results int 0*18
// expect: results int 2 41 40 1 -1 -1 128 3 5 1 32768 8 1 0 1 0 8 3
StructuredBuffer<uint> numbers;
RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void compute()
{
    let one = numbers[0];
    let big = uint64_t(3) << numbers[1];
    let zero = uint64_t(numbers[2]);
    results[0] = int(countbits(big));
    results[1] = int(firstbithigh(big));
    results[2] = int(firstbitlow(big));
    results[3] = int(reversebits(uint64_t(one)) >> 63);
    results[4] = int(firstbithigh(zero));
    results[5] = int(firstbitlow(uint16_t(zero)));
    results[6] = reversebits(uint8_t(one));
    results[7] = int(firstbitlow(uint8_t(numbers[1])));
    results[8] = int(firstbithigh(int16_t(numbers[1])));
    results[9] = int(countbits(uint16_t2(uint16_t(one)))[1]);
    results[10] = reversebits(uint16_t(one));
    results[11] = int(countbits(-int8_t(one)));

    let yes = one == 1;
    let no = one == 2;
    results[12] = int(no < yes);
    results[13] = int(yes <= no);
    results[14] = int(bool(float(one) / 2));
    results[15] = int(half(no));
    results[16] = int(ldexp(ldexp(double(one), 500 * one), -497));
    results[17] = int(ldexp(double2(6), int2(0, -one)).y);
}
