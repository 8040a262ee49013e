package isa

func cpuid(leaf uint32) (eax, ebx, ecx uint32)

// savedState has a bit for each group of registers that the operating system saves.
func savedState() uint32

// Native returns the best level of this machine. It asks the processor, since package x/sys/cpu would do so at every start.
func Native() Level {
	const (
		sse4     = 1<<9 | 1<<19 | 1<<20 | 1<<23          // SSSE3, SSE4.1, SSE4.2, POPCNT
		avx      = 1<<12 | 1<<27 | 1<<28 | 1<<29         // FMA, OSXSAVE, AVX, F16C
		avx2     = 1<<3 | 1<<5 | 1<<8                    // BMI, AVX2, BMI2
		avx512   = 1<<16 | 1<<17 | 1<<28 | 1<<30 | 1<<31 // F, DQ, CD, BW, VL
		ymm, zmm = 0x06, 0xe6
	)
	has := func(word, bits uint32) bool { return word&bits == bits }
	_, _, features := cpuid(1)
	switch {
	case !has(features, sse4):
		return Baseline
	case !has(features, avx) || !has(savedState(), ymm):
		return SSE4
	}
	switch _, extended, _ := cpuid(7); {
	case !has(extended, avx2):
		return SSE4
	case !has(extended, avx512) || !has(savedState(), zmm):
		return AVX2
	}
	return AVX512
}
