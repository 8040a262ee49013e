/* Bits at any address, whatever was stored there. */
typedef u8 sl_any8;
typedef u16 sl_any16 __attribute__((aligned(1), may_alias));
typedef u32 sl_any32 __attribute__((aligned(1), may_alias));
typedef u64 sl_any64 __attribute__((aligned(1), may_alias));

/* Where the two compilers name an instruction differently. Clang would always pick memory for an operand that allows it. */
#ifdef __clang__
#define SL_PICK(gcc, clang) clang
#define SL_OR_MEMORY
#else
#define SL_PICK(gcc, clang) gcc
#define SL_OR_MEMORY "m"
#endif

#if defined(__clang__) || __GNUC__ >= 12
#define SL_SHUFFLE(type, x, y, ...) __builtin_shufflevector(x, y, __VA_ARGS__)
#else
#define SL_SHUFFLE(type, x, y, ...) __extension__({ \
	const int from_[] = {__VA_ARGS__}, n_ = sizeof(x) / sizeof((x)[0]); \
	type r_ = {0}; \
	_Pragma("GCC unroll 64") for (unsigned i_ = 0; i_ < sizeof from_ / sizeof(int); i_++) \
		r_[i_] = from_[i_] < n_ ? (x)[from_[i_] % n_] : (y)[from_[i_] % n_]; \
	r_; \
})
#endif

/* The address sanitizer does not see into builtins and assembly, so it is shown the bytes that each active lane will use. */
#ifdef SL_SANITIZED
#define SL_CHECK(count, bits, active, address) for (int lane = 0; lane < count; lane++) if (active) (void)*(volatile sl_any##bits *)(address)
#else
#define SL_CHECK(...)
#endif

#ifdef __has_builtin
#if __has_builtin(__builtin_elementwise_fma)
#define SL_FMA(builtin, x, y, z) __builtin_elementwise_fma(x, y, z)
#endif
#endif
#ifndef SL_FMA
#define SL_FMA(builtin, x, y, z) builtin(x, y, z)
#endif

/* What the baseline needs beyond C's operators, on 16 bytes. */
#if defined(__x86_64__)
#define SL_SIGNS(x) __builtin_ia32_movmskps((float __attribute__((vector_size(16))))(x))
#define SL_SQRT(r, x, x86, arm) __asm__("sqrt" x86 " %1, %0" : "=x"(r) : "x"(x))
#else
#define SL_SIGNS(x) (((x)[0] & 1) | ((x)[1] & 2) | ((x)[2] & 4) | ((x)[3] & 8))
#if defined(__aarch64__)
#define SL_SQRT(r, x, x86, arm) __asm__("fsqrt %0." arm ", %1." arm : "=w"(r) : "w"(x))
#else
#define SL_SQRT(r, x, x86, arm) r = x; for (unsigned i_ = 0; i_ < sizeof(x) / sizeof((x)[0]); i_++) r[i_] = __builtin_sqrt((x)[i_])
#endif
#endif
