#include "pages.c"

/* With one thread, each class has a single batch of any length. */
__attribute__((noinline)) static sl_cell *sl_more_cells(i64 class, const char *where) {
	if (sl_sweep_is_due()) {
		for (i64 other = 2; other < SL_CLASSES; other++)
			if (sl_batches[other]) sl_batches[other]->next_batch = 0;
		sl_sweep_all();
	}
	return sl_divide_page(sl_take_page(where), class);
}

static inline u8 *sl_allocate_object(i64 size, const char *where) {
	if (!sl_is_pooled(size)) return sl_allocate(size, where);
	i64 class = sl_class_of(size);
	sl_cell *cell = sl_batches[class];
	if (__builtin_expect(!cell, 0)) cell = sl_more_cells(class, where);
	sl_batches[class] = cell->next;
	return (u8 *)cell;
}

static inline void sl_free_object(u8 *object, i64 size) {
	if (!sl_is_pooled(size)) {
		sl_deallocate(object);
		return;
	}
	sl_cell *cell = sl_as_cell(object), **batch = &sl_batches[sl_class_of(size)];
	cell->next = *batch;
	*batch = cell;
}
