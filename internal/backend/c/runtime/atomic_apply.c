/* The numbers of ir.Combiner. Both it and the size are constants at each call, so one instruction remains. */
enum { SL_ADD, SL_AND, SL_OR, SL_XOR, SL_REPLACE = 7, SL_REPLACE_IF_EQUAL };

#define SL_ATOMIC_APPLY(T) \
	switch (combiner) { \
	case SL_ADD: return __atomic_fetch_add((T *)place, (T)x, __ATOMIC_ACQ_REL); \
	case SL_AND: return __atomic_fetch_and((T *)place, (T)x, __ATOMIC_ACQ_REL); \
	case SL_OR: return __atomic_fetch_or((T *)place, (T)x, __ATOMIC_ACQ_REL); \
	case SL_XOR: return __atomic_fetch_xor((T *)place, (T)x, __ATOMIC_ACQ_REL); \
	case SL_REPLACE: return __atomic_exchange_n((T *)place, (T)x, __ATOMIC_ACQ_REL); \
	case SL_REPLACE_IF_EQUAL: return __sync_val_compare_and_swap((T *)place, (T)expected, (T)x); \
	default: return __atomic_load_n((T *)place, __ATOMIC_ACQUIRE); \
	}

static inline __attribute__((always_inline)) u64 sl_atomic_apply(u8 *place, i32 size, i32 combiner, u64 x, u64 expected) {
	if (size == 1) SL_ATOMIC_APPLY(u8)
	if (size == 2) SL_ATOMIC_APPLY(u16)
	if (size == 4) SL_ATOMIC_APPLY(u32)
	SL_ATOMIC_APPLY(u64)
}

static inline void sl_atomic_fence(void) { __atomic_thread_fence(__ATOMIC_ACQ_REL); }
