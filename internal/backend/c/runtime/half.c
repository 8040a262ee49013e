/* A half is kept as its bits, because not every compiler has _Float16 or rounds after each operation. */
static inline float sl_from_half(half h) {
	union { u32 bits; float value; } f = {(u32)(h & 0x7fff) << 13};
	if ((h & 0x7c00) == 0x7c00) f.bits |= 0x7f800000;
	else f.value *= 0x1p112f;
	f.bits |= (u32)(h & 0x8000) << 16;
	return f.value;
}

static inline half sl_to_half(double x) {
	union { double value; u64 bits; } d = {x};
	half sign = d.bits >> 48 & 0x8000;
	d.value = __builtin_fabs(x);
	if (x != x) return sign | 0x7e00;
	if (d.value >= 65520) return sign | 0x7c00;
	if (d.value < 0x1p-14) {
		d.value += 0x1p28; /* rounds to a multiple of the least half, counted by the low bits */
		return sign | (d.bits & 0x7ff);
	}
	d.bits += (1ull << 41) - 1 + (d.bits >> 42 & 1); /* to nearest, ties to even */
	return sign | ((d.bits >> 42) - ((1023 - 15) << 10));
}
