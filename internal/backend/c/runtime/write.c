#include <stdio.h>

/* Returns whether all was written. Standard output is flushed first, to keep the two streams in order. */
static boolean sl_write(i32 stream, const u8 *bytes, i64 size) {
	if (stream == 2) {
		fflush(stdout);
		SL_IF_STATS(sl_wrote_error(bytes, size));
	}
	return size <= 0 || fwrite(bytes, 1, size, stream == 2 ? stderr : stdout) == (u64)size;
}
