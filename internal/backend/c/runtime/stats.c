#include <stdatomic.h>
#include <stdio.h>

#undef SL_IF_STATS
#define SL_IF_STATS(...) __VA_ARGS__

static _Atomic i64 sl_allocations, sl_frees, sl_live_bytes, sl_peak_bytes, sl_retains, sl_releases;
static _Atomic boolean sl_error_line_is_open;

static void sl_count_allocation(i64 size) {
	sl_allocations++;
	i64 live = atomic_fetch_add(&sl_live_bytes, size) + size, peak = sl_peak_bytes;
	while (live > peak && !atomic_compare_exchange_weak(&sl_peak_bytes, &peak, live)) {}
}

static void sl_count_free(i64 size) {
	sl_frees++;
	sl_live_bytes -= size;
}

static inline void sl_count_retain(void) { sl_retains++; }
static inline void sl_count_release(void) { sl_releases++; }

static void sl_wrote_error(const void *text, i64 size) {
	if (size > 0) sl_error_line_is_open = ((const char *)text)[size - 1] != '\n';
}

/* It keeps the streams locked, so that no other thread prints after it. */
static void sl_print_stats(void) {
	flockfile(stdout);
	flockfile(stderr);
	fflush(stdout);
	fprintf(stderr, "%sstats: allocations=%lld frees=%lld peak-bytes=%lld retains=%lld releases=%lld\n",
		sl_error_line_is_open ? "\n" : "", (i64)sl_allocations, (i64)sl_frees, (i64)sl_peak_bytes, (i64)sl_retains, (i64)sl_releases);
}

#ifdef SL_SANITIZED
void __sanitizer_set_death_callback(void (*)(void));
void __lsan_do_leak_check(void);

/* The figures come after the sanitizer's report, so that has to be asked for early. */
static void sl_finish_stats(void) {
#ifdef __linux__
	__lsan_do_leak_check();
#endif
	sl_print_stats();
}

static void sl_start_stats(void) { __sanitizer_set_death_callback(sl_print_stats); }
#else
static void sl_finish_stats(void) { sl_print_stats(); }
static void sl_start_stats(void) {}
#endif
