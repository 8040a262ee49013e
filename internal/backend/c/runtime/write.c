#include <stdio.h>

static void sl_write(i32 stream, const u8 *bytes, i64 size) {
	if (stream == 2) fflush(stdout);
	if (size > 0) fwrite(bytes, 1, size, stream == 2 ? stderr : stdout);
}
