package interp

// The limits stop a runaway program before the host does, which Go could not report.
const (
	maxCallDepth = 500_000
	maxStackSize = 1 << 30  // of each thread
	minHeapSize  = 64 << 20 // whatever the globals take
	maxDataSize  = 4 << 30  // the heap and the globals
)

// within lowers a limit to a share of the process's address space, which must also hold the collector's garbage.
func within(limit, share int64) int64 { return min(limit, addressSpace()/share) }

func dataLimit() int64  { return within(maxDataSize, 5) }
func stackLimit() int64 { return within(maxStackSize, 8) }
