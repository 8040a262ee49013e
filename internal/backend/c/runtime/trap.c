#include <stdio.h>

void _Exit(int); /* all that is needed of a header that is slow to parse */

/* Stops the program. Other threads that print, or trap too, wait on the locks until it has ended. */
__attribute__((cold, noinline)) static _Noreturn void sl_trap(const char *where, const char *message) {
	flockfile(stdout);
	flockfile(stderr);
	fflush(stdout);
	fprintf(stderr, "%serror: %s\n", where, message);
	SL_IF_STATS(sl_wrote_error("\n", 1); sl_print_stats());
	fflush(stderr);
	_Exit(134);
}

static inline _Noreturn void sl_abort(const u8 *message, const char *where) { sl_trap(where, (const char *)message); }
