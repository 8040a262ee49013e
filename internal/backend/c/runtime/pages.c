#include "memory.c"
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

/* Small objects are cells of pages. All the cells of a page have one size, which is their class
   times eight bytes. Free cells are kept in batches, so that an object needs no header. */
enum { SL_LARGEST_CELL = 256, SL_CLASSES = SL_LARGEST_CELL / 8 + 1, SL_PAGE = 1 << 14, SL_CHUNK = 1 << 21 };

typedef struct __attribute__((may_alias)) sl_cell { struct sl_cell *next, *next_batch; } sl_cell;
typedef struct sl_page { struct sl_page *next; i64 free_cells; /* counted only during a sweep */ } sl_page;

static sl_cell *sl_batches[SL_CLASSES];
static sl_page *sl_empty_pages;
static u8 *sl_unused, *sl_unused_end;
static i64 sl_chunks, sl_pages_since_sweep;

static inline boolean sl_is_pooled(i64 size) {
#ifdef SL_SANITIZED
	return 0;
#else
	return size <= SL_LARGEST_CELL;
#endif
}

static inline i64 sl_class_of(i64 size) { return size <= (i64)sizeof(sl_cell) ? 2 : (size + 7) / 8; }
static inline i64 sl_cells_per_page(i64 class) { return (SL_PAGE - sizeof(sl_page)) / (8 * class); }
static inline sl_page *sl_page_of(sl_cell *cell) { return (sl_page *)((u64)cell & -(u64)SL_PAGE); }

/* Takes from a batch the cells of pages that have no others, and gives those pages up. */
static sl_cell *sl_sweep_batch(sl_cell *batch, i64 whole) {
	sl_cell *kept = 0, **end = &kept;
	for (sl_cell *cell = batch; cell; cell = cell->next) {
		sl_page *page = sl_page_of(cell);
		if (page->free_cells == whole) {
			*page = (sl_page){sl_empty_pages, -1};
			sl_empty_pages = page;
		} else if (page->free_cells >= 0) {
			page->free_cells = 0;
			*end = cell;
			end = &cell->next;
		}
	}
	*end = 0;
	return kept;
}

/* Lets any class have the pages that another has finished with. */
static void sl_sweep(i64 class) {
	for (sl_cell *batch = sl_batches[class]; batch; batch = batch->next_batch)
		for (sl_cell *cell = batch; cell; cell = cell->next) sl_page_of(cell)->free_cells++;
	sl_cell *batch = sl_batches[class];
	sl_batches[class] = 0;
	while (batch) {
		sl_cell *next = batch->next_batch, *kept = sl_sweep_batch(batch, sl_cells_per_page(class));
		if (kept) {
			kept->next_batch = sl_batches[class];
			sl_batches[class] = kept;
		}
		batch = next;
	}
}

/* Sweeps take time in proportion to the pool, so they wait until an eighth of it has been handed out. */
static boolean sl_sweep_is_due(void) {
	return !sl_empty_pages && sl_unused == sl_unused_end && sl_pages_since_sweep * 8 > sl_chunks * (SL_CHUNK / SL_PAGE);
}

static void sl_sweep_all(void) {
	sl_pages_since_sweep = 0;
	for (i64 class = 2; class < SL_CLASSES; class++) sl_sweep(class);
}

static sl_page *sl_take_page(const char *where) {
	sl_pages_since_sweep++;
	sl_page *page = sl_empty_pages;
	if (page) {
		sl_empty_pages = page->next;
		return page;
	}
	if (sl_unused == sl_unused_end) {
		sl_unused = aligned_alloc(SL_CHUNK, SL_CHUNK);
		if (!sl_unused) sl_trap(where, "out of memory");
		sl_unused_end = sl_unused + SL_CHUNK;
#ifdef MADV_HUGEPAGE
		/* It saves most of the cost of first use, but a small program would pay in memory. */
		if (sl_chunks >= 4) madvise(sl_unused, SL_CHUNK, MADV_HUGEPAGE);
#endif
		sl_chunks++;
	}
	return (sl_page *)((sl_unused += SL_PAGE) - SL_PAGE);
}

/* Makes a batch of all the cells of a page, in order of address. */
static sl_cell *sl_divide_page(sl_page *page, i64 class) {
	page->free_cells = 0;
	u8 *first = (u8 *)(page + 1), *last = first + (sl_cells_per_page(class) - 1) * 8 * class;
	for (u8 *cell = first; cell < last; cell += 8 * class) ((sl_cell *)cell)->next = (sl_cell *)(cell + 8 * class);
	((sl_cell *)last)->next = 0;
	return (sl_cell *)first;
}

/* The cell's next user may be of another type, so no access by the last may be moved past here. */
static inline sl_cell *sl_as_cell(u8 *object) {
	__asm__ volatile("" ::: "memory");
	return (sl_cell *)object;
}
