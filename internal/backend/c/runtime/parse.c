#include "bytes.c"
#include "memory.c"
#include <locale.h>
#include <stdlib.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static i64 sl_parse_float(const u8 *bytes, i64 size, double *result, const char *where) {
	u8 room[64], *text = size < (i64)sizeof room ? room : sl_allocate(size + 1, where);
	sl_move_bytes(text, bytes, size);
	text[size] = 0;
	locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0); /* C code may have set another */
	if (!plain) sl_trap(where, "out of memory");
	locale_t own = uselocale(plain);
	char *end;
	*result = strtod((char *)text, &end);
	freelocale(uselocale(own));
	i64 length = (u8 *)end - text;
	if (text != room) sl_deallocate(text);
	return length;
}
