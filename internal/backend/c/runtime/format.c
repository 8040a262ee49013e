#include <stdio.h>

/* The sign of a NaN depends on the processor and the optimizer, so it is never printed. */
static inline double sl_printable(double x) { return x != x ? __builtin_nan("") : x; }

/* C leaves %s of null undefined. */
static inline const char *sl_printable_text(const void *text) { return text ? text : "(null)"; }
