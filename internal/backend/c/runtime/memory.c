#include "trap.c"

/* Left to itself, the address sanitizer ends the program at a failed allocation, with no Slang line. */
#ifdef __has_feature
#if __has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__)
#define __SANITIZE_ADDRESS__ 1
#endif
#endif
#ifdef __SANITIZE_ADDRESS__
const char *__asan_default_options(void) { return "allocator_may_return_null=1"; }
#endif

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
