/* A function is built for a level with SL_FOR_, where SL_CAN_ says that the architecture has it. SL_HAS_ asks the processor. */
#if defined(__x86_64__)
#define SL_CAN_X86 1
#define SL_FOR_SSE4 __attribute__((target("sse4.2,popcnt")))
#define SL_FOR_AVX2 __attribute__((target("avx2,fma,f16c,bmi,bmi2,popcnt")))
#define SL_FOR_AVX512 __attribute__((target("avx2,fma,f16c,bmi,bmi2,popcnt,avx512f,avx512vl,avx512bw,avx512dq,avx512cd")))
#define SL_HAS(feature) __builtin_cpu_supports(feature)
#define SL_HAS_SSE4 (__builtin_cpu_init(), SL_HAS("sse4.2") && SL_HAS("popcnt"))
#define SL_HAS_AVX2 (SL_HAS_SSE4 && SL_HAS("avx2") && SL_HAS("fma") && SL_HAS("bmi") && SL_HAS("bmi2"))
#define SL_HAS_AVX512 (SL_HAS_AVX2 && SL_HAS("avx512f") && SL_HAS("avx512vl") && SL_HAS("avx512bw") && SL_HAS("avx512dq") && SL_HAS("avx512cd"))
#elif defined(__aarch64__)
#define SL_CAN_ARM 1
#define SL_FOR_NEON
#define SL_HAS_NEON 1
#endif
