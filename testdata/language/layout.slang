// sizeof, alignof, bit_cast and reinterpret follow the natural layout.

struct Padded { uint8_t a; int b; uint16_t c; uint16_t d; }
struct Nested { double d; float3 v; int i; }
struct Tail { double d; int8_t c; }
struct Halves { uint16_t low; uint16_t high; }
struct Generic<T, int N> { T head; T rest[N]; }
enum Small : uint16_t { Only }
int sizeOf<T>() { return sizeof(T); }
To pun<To, From>(From x) { return bit_cast<To>(x); }

void main()
{
    printf("%d %d %d %d\n", sizeof(int8_t), sizeof(half), sizeof(uint), sizeof(double));
    printf("%d %d %d\n", sizeof(float3), alignof(float3), sizeof(half2x3));
    printf("%d %d %d %d\n", sizeof(Padded), alignof(Padded), sizeof(Nested), alignof(Nested));
    printf("%d %d %d\n", sizeOf<Generic<int16_t, 3>>(), sizeOf<Padded[3]>(), sizeof(Small));
    int n = 0;
    printf("%d %d\n", sizeof(n + 1.0l), n);
    printf("%x %.1f\n", bit_cast<uint>(1.0), pun<float>(0x40200000));
    let halves = pun<Halves>(0x12345678);
    printf("%x %x\n", uint(halves.low), uint(halves.high));
    printf("%llx\n", bit_cast<uint64_t>(uint2(1, 2)));
    uint8_t bytes[4] = bit_cast<uint8_t[4]>(halves);
    printf("%x %x\n", uint(bytes[0]), uint(bytes[3]));
    Padded padded = { 1, 2, 3, 4 };
    let words = reinterpret<uint4>(padded);
    printf("%u %x %d\n", words.y, words.z, int(reinterpret<Padded>(words).d));

    // The padding at the end does not count, but that inside does.
    printf("%d %d %d %d\n", sizeOf<Tail>(), sizeOf<Tail[2]>(), sizeOf<Tuple<Tail, int8_t>>(), sizeof(Tail, CDataLayout));
}
