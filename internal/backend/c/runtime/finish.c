#include <stdio.h>

/* Set once a file is opened, so that other programs carry no code for files. */
static boolean (*sl_finish_files)(void);

/* Returns the code to exit with. C's exit flushes too, but says nothing when output is lost. */
static int sl_finish_output(int code) {
	boolean files_are_written = !sl_finish_files || sl_finish_files();
	if (fflush(stdout) == 0 && !ferror(stdout) && files_are_written) return code;
	SL_IF_STATS(sl_wrote_error("\n", 1));
	fputs(files_are_written ? "error: cannot write to standard output\n" : "error: cannot write to an open file\n", stderr);
	return 1;
}
