static inline i32 sl_atomic_add32(i32 *word, i32 amount) { return __atomic_fetch_add(word, amount, __ATOMIC_ACQ_REL); }
static inline i32 sl_atomic_load32(i32 *word) { return __atomic_load_n(word, __ATOMIC_ACQUIRE); }

static inline i32 sl_atomic_compare_exchange32(i32 *word, i32 expected, i32 desired) {
	__atomic_compare_exchange_n(word, &expected, desired, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
	return expected;
}
