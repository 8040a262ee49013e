#include "shared_mutex.c"
#include "pages.c"
#include <pthread.h>

/* Each thread keeps up to two batches of a class, of at most a page's worth each, and trades the
   rest with the others under a lock. So what one thread frees, another gets to use. */
typedef struct {
	sl_cell *cells, *spare;
	i64 room; /* how many more cells surely fit in the first batch */
} sl_cache;

static _Thread_local sl_cache sl_caches[SL_CLASSES];
static _Thread_local boolean sl_has_caches;
static i32 sl_pool_lock;
static pthread_key_t sl_cache_key;
static boolean sl_has_cache_key;

static void sl_share_batch(sl_cell *batch, i64 class) {
	if (!batch) return;
	sl_lock(&sl_pool_lock);
	batch->next_batch = sl_batches[class];
	sl_batches[class] = batch;
	sl_unlock_mutex(&sl_pool_lock);
}

static void sl_share_caches(void *unused) {
	for (i64 class = 2; class < SL_CLASSES; class++) {
		sl_share_batch(sl_caches[class].cells, class);
		sl_share_batch(sl_caches[class].spare, class);
		sl_caches[class] = (sl_cache){0};
	}
	sl_has_caches = 0;
}

/* Arranges for the thread, which C may have started, to give its cells back when it ends. */
static void sl_use_caches(void) {
	if (sl_has_caches) return;
	sl_has_caches = 1;
	sl_lock(&sl_pool_lock);
	if (!sl_has_cache_key) sl_has_cache_key = pthread_key_create(&sl_cache_key, sl_share_caches) == 0;
	if (sl_has_cache_key) pthread_setspecific(sl_cache_key, sl_caches);
	sl_unlock_mutex(&sl_pool_lock);
}

__attribute__((noinline)) static sl_cell *sl_more_cells(i64 class, const char *where) {
	sl_cache *cache = &sl_caches[class];
	sl_cell *batch = cache->spare;
	cache->spare = 0;
	cache->room = 0;
	if (batch) return batch;
	sl_use_caches();
	sl_page *page = 0;
	sl_lock(&sl_pool_lock);
	if ((batch = sl_batches[class])) {
		sl_batches[class] = batch->next_batch;
	} else {
		if (sl_sweep_is_due()) sl_sweep_all();
		page = sl_take_page(where);
	}
	sl_unlock_mutex(&sl_pool_lock);
	return page ? sl_divide_page(page, class) : batch;
}

__attribute__((noinline)) static void sl_make_room(i64 class) {
	sl_cache *cache = &sl_caches[class];
	sl_use_caches();
	sl_share_batch(cache->spare, class);
	*cache = (sl_cache){.spare = cache->cells, .room = sl_cells_per_page(class)};
}

static inline u8 *sl_allocate_object(i64 size, const char *where) {
	if (!sl_is_pooled(size)) return sl_allocate(size, where);
	sl_cache *cache = &sl_caches[sl_class_of(size)];
	sl_cell *cell = cache->cells;
	if (__builtin_expect(!cell, 0)) cell = sl_more_cells(sl_class_of(size), where);
	cache->cells = cell->next;
	cache->room++;
	return (u8 *)cell;
}

static inline void sl_free_object(u8 *object, i64 size) {
	if (!sl_is_pooled(size)) {
		sl_deallocate(object);
		return;
	}
	sl_cache *cache = &sl_caches[sl_class_of(size)];
	if (__builtin_expect(cache->room == 0, 0)) sl_make_room(sl_class_of(size));
	sl_cell *cell = sl_as_cell(object);
	cell->next = cache->cells;
	cache->cells = cell;
	cache->room--;
}
