enum { SL_UNLOCKED, SL_LOCKED, SL_WANTED };

#ifdef __linux__
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

/* syscall is variadic and reads longs, so the null timeout must not be passed as an int. */
static void sl_futex(i32 *word, long operation, long value) { syscall(SYS_futex, word, operation, value, (void *)0); }
static void sl_await_unlock(i32 *mutex) { sl_futex(mutex, FUTEX_WAIT_PRIVATE, SL_WANTED); }
static void sl_wake_one(i32 *mutex) { sl_futex(mutex, FUTEX_WAKE_PRIVATE, 1); }
#else
#include <time.h>

static void sl_await_unlock(i32 *mutex) { nanosleep(&(struct timespec){0, 20000}, 0); }
static void sl_wake_one(i32 *mutex) {}
#endif

static inline void sl_lock(i32 *mutex) {
	i32 state = SL_UNLOCKED;
	if (__atomic_compare_exchange_n(mutex, &state, SL_LOCKED, 0, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED)) return;
	while (__atomic_exchange_n(mutex, SL_WANTED, __ATOMIC_ACQUIRE) != SL_UNLOCKED) sl_await_unlock(mutex);
}

static inline void sl_lock_mutex(i32 *mutex, const char *where) { sl_lock(mutex); }

static inline void sl_unlock_mutex(i32 *mutex) {
	if (__atomic_exchange_n(mutex, SL_UNLOCKED, __ATOMIC_RELEASE) == SL_WANTED) sl_wake_one(mutex);
}
