#include <stdio.h>
#include "code.h"

int main(void)
{
    cell c = {3, 0, 6, "four", {1, -2, 3, 4}};
    printf("%u %d %d %ld %d\n", MAJOR(0xC00000), BIT(4), IS_LOW(0x10ull), PARSE("ff", 16), CELL_X(&c));
    printf("%x %d %g %d %d\n", swap16(0x1234), mixed(-1, 1, 255), mean(1.5, 2), is_empty(&c), is_empty(NULL));
    printf("%u %d ", hash("caf\303\251"), total(&c));
    printf("%u %s %s %d\n", c.level, describe(OFF), describe(ON), factorial(5));
    LAST_ERROR = 7;
    printf("%d %x %d ", LAST_ERROR, SWAP(0x11223344), BYTES[1]);
    printf("%s\n", *(const char **)NAME_AT(&c));
}
