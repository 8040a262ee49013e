#include <stdio.h>
#include <stdlib.h>

static inline u8 *sl_environment_variable(const u8 *name) {
	return __builtin_strchr((const char *)name, '=') ? 0 : (u8 *)getenv((const char *)name);
}

static inline _Noreturn void sl_exit(i32 code) {
	SL_IF_STATS(sl_print_stats());
#ifdef SL_SANITIZED
	fflush(0);
	_Exit(code); /* what the program still owns is no leak */
#else
	exit(code);
#endif
}
