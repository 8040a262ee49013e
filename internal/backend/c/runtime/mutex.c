#include "trap.c"

/* With one thread, nobody else could unlock it. */
static inline void sl_lock_mutex(i32 *mutex, const char *where) {
	if (*mutex) sl_trap(where, "deadlock: every thread is waiting");
	*mutex = 1;
}

static inline void sl_unlock_mutex(i32 *mutex) { *mutex = 0; }
