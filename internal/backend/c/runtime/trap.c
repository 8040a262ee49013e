#include <stdio.h>
#include <stdlib.h>

__attribute__((cold, noinline)) static _Noreturn void sl_trap(const char *where, const char *message) {
	fflush(stdout);
	fprintf(stderr, "%serror: %s\n", where, message);
	fflush(stderr);
	_Exit(134);
}
