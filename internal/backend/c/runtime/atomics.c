/* A program with one thread needs no atomic instructions. */
static inline i32 sl_atomic_add32(i32 *word, i32 amount) {
	i32 old = *word;
	*word = (i32)((u32)old + (u32)amount);
	return old;
}

static inline i32 sl_atomic_load32(i32 *word) { return *word; }

static inline i32 sl_atomic_compare_exchange32(i32 *word, i32 expected, i32 desired) {
	i32 old = *word;
	if (old == expected) *word = desired;
	return old;
}
