/* What the C and the Slang twin of a header both print with. */
#include <stdio.h>
#include <string.h>

static _Alignas(4096) unsigned char room[1 << 22];

void *twin_room(void) { return room; }
void twin_clear(long long size) { memset(room, 0, size); }
long long twin_offset(const void *field) { return (const unsigned char *)field - room; }
void twin_number(const char *label, long long value) { printf("%s %lld\n", label, value); }
void twin_text(const char *label, const char *value) { printf("%s %s\n", label, value); }
void twin_real(const char *label, double value) { value == value ? printf("%s %a\n", label, value) : printf("%s NaN\n", label); }

void twin_bytes(const char *label, const void *start, long long size)
{
    printf("%s", label);
    for (const unsigned char *p = start; size--; p++)
        printf(" %02x", *p);
    printf("\n");
}
