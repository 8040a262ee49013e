#include "memory.c"

/* A counted block has its size in front of it, in a header that keeps malloc's alignment. */
enum { SL_HEADER = 16 };

static u8 *sl_counted_reallocate(u8 *old, i64 size, const char *where) {
	if (size < 0 || size > __LONG_LONG_MAX__ - SL_HEADER) sl_trap(where, "out of memory");
	u8 *header = old ? old - SL_HEADER : 0;
	i64 old_size = old ? *(i64 *)header : 0;
	header = sl_reallocate(header, size ? size + SL_HEADER : 0, where);
	if (old) sl_count_free(old_size);
	if (!size) return 0;
	sl_count_allocation(*(i64 *)header = size);
	return header + SL_HEADER;
}

static u8 *sl_counted_allocate(i64 size, const char *where) { return sl_counted_reallocate(0, size, where); }

static void sl_counted_deallocate(u8 *block) {
	if (!block) return;
	sl_count_free(*(i64 *)(block - SL_HEADER));
	sl_deallocate(block - SL_HEADER);
}

static u8 *sl_counted_allocate_object(i64 size, const char *where) { return sl_counted_allocate(size, where); }
static void sl_counted_free_object(u8 *object, i64 size) { sl_counted_deallocate(object); }
