import code;

void main()
{
    cell c = {};
    c.x = 3;
    c.level = 6;
    c.name = "four";
    c.history = {1, -2, 3, 4};
    printf("%u %d %d %lld %d\n", MAJOR(0xC00000), BIT(4), int(IS_LOW(0x10ull)), PARSE("ff", 16), CELL_X(&c));
    printf("%x %d %g %d %d\n", uint(swap16(0x1234)), mixed(-1, 1, 255), mean(1.5, 2), is_empty(&c), is_empty(nullptr));
    printf("%u %d ", hash("caf\303\251"), total(&c));
    printf("%u %s %s %d\n", c.level, describe(OFF), describe(ON), factorial(5));
    LAST_ERROR = 7;
    printf("%d %x %d ", LAST_ERROR, SWAP(0x11223344), BYTES[1]);
    printf("%s\n", *(NativeString*)NAME_AT(&c));
}
