/* C's functions must not be given null, even for no bytes. */
static inline void sl_move_bytes(u8 *to, const u8 *from, i64 size) {
	if (size > 0) __builtin_memmove(to, from, size);
}

static inline i32 sl_compare_bytes(const u8 *a, const u8 *b, i64 size) {
	int order = size > 0 ? __builtin_memcmp(a, b, size) : 0;
	return order == 0 ? 0 : order < 0 ? -1 : 1;
}

static inline i64 sl_find_byte(const u8 *bytes, i64 size, i32 byte) {
	const u8 *found = size > 0 ? __builtin_memchr(bytes, byte, size) : 0;
	return found ? found - bytes : -1;
}
