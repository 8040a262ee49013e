#include "trap.c"

static inline u8 *sl_allocate(i64 size, const char *where) {
	if (size == 0) return 0;
	u8 *block = size > 0 ? __builtin_malloc(size) : 0;
	if (!block) sl_trap(where, "out of memory");
	return block;
}

static inline u8 *sl_reallocate(u8 *old, i64 size, const char *where) {
	if (size == 0) {
		__builtin_free(old);
		return 0;
	}
	u8 *block = size > 0 ? __builtin_realloc(old, size) : 0;
	if (!block) sl_trap(where, "out of memory");
	return block;
}

static inline void sl_deallocate(u8 *block) { __builtin_free(block); }
