package source

import (
	"math"
	"sync/atomic"
)

// Space makes files that many Sets can adopt, so that a tree whose positions point into one serves them all.
// It is safe for concurrent use.
type Space struct{ used atomic.Int64 }

// firstShared lies beyond the positions that a Set gives out itself.
const firstShared = 2 * MaxSize

// NewFile returns nil once the positions have run out.
func (s *Space) NewFile(path, text string) *File {
	size := int64(len(text)) + 1
	end := firstShared + s.used.Add(size)
	if end > math.MaxInt32 {
		return nil
	}
	return &File{Path: path, Text: text, Base: Pos(end - size)}
}

// IsShared reports a file that a Space made.
func (f *File) IsShared() bool { return f.Base >= firstShared }
