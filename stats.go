package slango

import (
	"fmt"
	"strings"
)

// Stats are what a program compiled with [Options].Stats counted while it ran.
type Stats struct {
	// Allocations and Frees count heap blocks and objects. Growing a block counts once in each.
	Allocations, Frees int64
	// PeakBytes is the most that was live at once, as requested, without the allocator's overhead.
	PeakBytes int64
	// Retains and Releases count the changes to the counts of references.
	Retains, Releases int64
}

const statsFormat = "stats: allocations=%d frees=%d peak-bytes=%d retains=%d releases=%d"

// String returns the line as a program prints it.
func (s Stats) String() string {
	return fmt.Sprintf(statsFormat, s.Allocations, s.Frees, s.PeakBytes, s.Retains, s.Releases)
}

// ParseStats reads the last line of a program's standard error, and reports whether it holds the figures.
func ParseStats(stderr string) (Stats, bool) {
	stderr = strings.TrimRight(stderr, "\r\n")
	line := stderr[strings.LastIndexByte(stderr, '\n')+1:]
	var s Stats
	_, err := fmt.Sscanf(line, statsFormat, &s.Allocations, &s.Frees, &s.PeakBytes, &s.Retains, &s.Releases)
	if err != nil || s.String() != line {
		return Stats{}, false
	}
	return s, true
}
