// Package isa names the levels of vector instructions that code can be fitted to.
package isa

import "runtime"

// Level is a set of instructions. Each of x86's includes those before it.
type Level uint8

// The levels.
const (
	Baseline Level = iota // what every machine of the C compiler's architecture has
	SSE4
	AVX2
	AVX512
	NEON
)

// Choices lists what Parse accepts, for messages.
const Choices = "native, baseline, sse4, avx2, avx512 and neon"

var names = [...]string{Baseline: "baseline", SSE4: "sse4", AVX2: "avx2", AVX512: "avx512", NEON: "neon"}

// String returns the level's name.
func (l Level) String() string { return names[l] }

// Parse returns the level that a lower-case name stands for. It knows the C compilers' names too.
func Parse(name string) (Level, bool) {
	switch name {
	case "native":
		return Native(), true
	case "baseline", "sse2", "x86-64":
		return Baseline, true
	case "sse4", "sse4.1", "sse4.2", "x86-64-v2":
		return SSE4, true
	case "avx2", "x86-64-v3":
		return AVX2, true
	case "avx512", "avx-512", "x86-64-v4":
		return AVX512, true
	case "neon", "armv8-a":
		return NEON, true
	}
	return Baseline, false
}

// Portable returns the levels to choose among at run time on this machine's architecture, the best first.
// The last runs anywhere.
func Portable() []Level {
	switch runtime.GOARCH {
	case "amd64":
		return []Level{AVX512, AVX2, SSE4, Baseline}
	case "arm64":
		return []Level{NEON, Baseline}
	}
	return []Level{Baseline}
}

// IsX86 reports the levels that extend x86-64.
func (l Level) IsX86() bool { return l >= SSE4 && l <= AVX512 }

// HasAVX reports the levels that include AVX2.
func (l Level) HasAVX() bool { return l == AVX2 || l == AVX512 }

// HasFMA reports the levels that multiply and add in one step.
func (l Level) HasFMA() bool { return l >= AVX2 }

// RegisterSize is the size of a vector register in bytes.
func (l Level) RegisterSize() int {
	switch l {
	case AVX512:
		return 64
	case AVX2:
		return 32
	}
	return 16
}
