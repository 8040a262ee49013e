// `format` takes all that `printf` does, and gives the same text.

import std;

enum Level : uint8_t { Low, High = 200 }

#define BOTH(pattern, ...) printf(pattern " = %s\n", __VA_ARGS__, format(pattern, __VA_ARGS__))

void main()
{
    BOTH("%d %x", Level.High, Level.Low);
    BOTH("(%.1f) (%3d) (%d)", float3(1, 2, 3), int2(-4, 5), bool2(true, false));
    BOTH("[%*g]", 4, float2x3(1, 2, 3, 4, 5, 6));
    BOTH("%hhd %hx %hhu %hd", 300, -1, 257, 40000);
    BOTH("%lld %llx %u %d", uint(-1), -1, int8_t(-1), uint(-1));
    BOTH("%d %d %x %f", 1ll << 40, 5e9, -2.5, 3);
    BOTH("%p %p %x", Ptr<int>(nullptr), Ptr<float>(0x1230ull), Ptr<float>(0x1230ull));
    BOTH("[%-*.*s] 100%%", 5, 2, "text");
}
