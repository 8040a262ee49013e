#include <stdio.h>

/* The sign of a NaN depends on the processor and the optimizer, so it is never printed. */
static inline double sl_printable(double x) { return x != x ? __builtin_nan("") : x; }

/* C leaves %s of null undefined. */
static inline const char *sl_printable_text(const void *text) { return text ? text : "(null)"; }

static inline i64 sl_format_int(u8 *out, i64 capacity, const u8 *spec, i64 x) { return snprintf((char *)out, capacity, (const char *)spec, x); }
static inline i64 sl_format_uint(u8 *out, i64 capacity, const u8 *spec, u64 x) { return snprintf((char *)out, capacity, (const char *)spec, x); }
static inline i64 sl_format_float(u8 *out, i64 capacity, const u8 *spec, double x) { return snprintf((char *)out, capacity, (const char *)spec, sl_printable(x)); }
