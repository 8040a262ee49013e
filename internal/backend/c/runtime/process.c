#include "finish.c"
#include <stdlib.h>
#include <unistd.h>

static inline u8 *sl_environment_variable(const u8 *name) {
	return __builtin_strchr((const char *)name, '=') ? 0 : (u8 *)getenv((const char *)name);
}

static boolean sl_has_exited;

#ifdef SL_SANITIZED
/* What a program owns when it exits early is no leak. */
int __lsan_is_turned_off(void) { return __atomic_load_n(&sl_has_exited, __ATOMIC_RELAXED); }
#endif

static inline _Noreturn void sl_exit(i32 code) {
	while (__atomic_exchange_n(&sl_has_exited, 1, __ATOMIC_RELAXED)) pause(); /* C allows only one call of exit */
	code = sl_finish_output(code);
	SL_IF_STATS(sl_print_stats());
	exit(code);
}
