/* memmove must not be given null, even for no bytes. */
static inline void sl_move_bytes(u8 *to, const u8 *from, i64 size) {
	if (size > 0) __builtin_memmove(to, from, size);
}
