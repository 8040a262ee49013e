#ifdef __clang__
#define SL_UNOPTIMIZED __attribute__((optnone))
#else
#define SL_UNOPTIMIZED __attribute__((optimize("O0")))
#endif
