#include <stdio.h>

/* Returns the code to exit with. C's exit flushes too, but says nothing when output is lost. */
static int sl_finish_output(int code) {
	if (fflush(stdout) == 0 && !ferror(stdout)) return code;
	SL_IF_STATS(sl_wrote_error("\n", 1));
	fputs("error: cannot write to standard output\n", stderr);
	return 1;
}
