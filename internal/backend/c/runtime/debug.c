#include <stdarg.h>
#include <stdio.h>

/* A debugger steps over this, which has no Slang line, but it would step into a C library that has debug information. */
static int sl_printf(const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	int count = vprintf(format, arguments);
	va_end(arguments);
	return count;
}
