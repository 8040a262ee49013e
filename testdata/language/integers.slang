// Integers of every width: literals, wrapping, division, shifts and the usual conversions.

int bytes<T>(T x) { return sizeof(T); }
int sign(int x) { return 1; }
int sign(uint x) { return 0; }

void main()
{
    printf("%d %d %d %d\n", 0x1F, 0b101, 'A', '\n');
    printf("%d %d %d %d\n", bytes(1), bytes(1ll), bytes(5000000000), bytes(0xFFFFFFFF));
    uint8_t byte = 250;
    byte += 10;
    int8_t tiny = 127;
    tiny++;
    int16_t low = -32768;
    low--;
    printf("%d %d %d\n", int(byte), int(tiny), int(low));
    uint zero = 0;
    uint64_t wide = 0;
    printf("%u %llu\n", zero - 1, wide - 1);
    int seven = 7;
    printf("%d %d %d %d\n", -seven / 2, -seven % 2, seven / -2, seven % -2);
    printf("%d %u %lld\n", -seven >> 1, uint(-seven) >> 28, int64_t(seven) << 40);
    printf("%d %d %d %d\n", seven & 12, seven | 8, seven ^ 5, ~seven);
    printf("%d %d %d\n", bytes(byte + byte), bytes(byte + seven), bytes(wide + zero));
    printf("%d %d\n", sign(seven + zero), sign(seven << zero));
    printf("%d %d %lld\n", int(int8_t(seven * 30)), int(uint16_t(-seven)), int64_t(uint(-seven)));
    printf("%d %d %d\n", int(-2.9), int(bool(seven)), int(true) + int(true));
    int x = 100;
    x -= 1;
    x *= 2;
    x /= 4;
    x %= 30;
    x <<= 3;
    x >>= 1;
    x |= 3;
    x &= 0x3E;
    x ^= 1;
    printf("%d\n", x);
    printf("%d %lld\n", int.minValue, int64_t.maxValue);
}
