package interp

import "fmt"

// block is the history of a heap object.
type block struct {
	serial           int64
	size             int32
	isObject         bool // from AllocateObject, which native code serves from another heap
	allocated, freed trace
}

// stats are the figures of a run.
type stats struct {
	allocations, frees   int64
	liveBytes, peakBytes int64
	retains, releases    int64
}

// figures returns the line that ends standard error.
func (s stats) figures() string {
	return fmt.Sprintf("stats: allocations=%d frees=%d peak-bytes=%d retains=%d releases=%d\n",
		s.allocations, s.frees, s.peakBytes, s.retains, s.releases)
}

func (mem *memory) allocate(size int64, isObject bool, at trace) (address, error) {
	if size == 0 {
		return 0, nil
	}
	if err := mem.makeRoom(size, 0); err != nil {
		return 0, err
	}
	mem.allocations++
	mem.liveBytes += size
	mem.peakBytes = max(mem.peakBytes, mem.liveBytes)
	o := mem.heap().add()
	if o.block == nil { // else that of the slot's last object is done with
		o.block = new(block)
	}
	o.data, *o.block = make([]byte, size), block{serial: mem.allocations, size: int32(size), isObject: isObject, allocated: at}
	return o.tag.start(), nil
}

// makeRoom checks that a block of the given size can take the place of one of another.
func (mem *memory) makeRoom(size int64, replaced int) error {
	if size < 0 || size > maxObjectSize || mem.liveBytes+size-int64(replaced) > max(mem.heapLimit, minHeapSize) {
		return faultf("out of memory")
	}
	return nil
}

// owned returns the live block that starts at p.
func (mem *memory) owned(p address, isObject bool) (*object, error) {
	o := mem.object(p)
	switch {
	case o == nil || o.block == nil || !o.live || p.offset() != 0:
		return nil, mem.freeFault(p)
	case o.block.isObject != isObject:
		return nil, faultf("invalid free: %s came from another allocator", o).about(o)
	}
	return o, nil
}

func (mem *memory) end(o *object, at trace) {
	o.block.freed = at
	mem.frees++
	mem.liveBytes -= int64(len(o.data))
	mem.heap().end(o.tag)
}

func (mem *memory) freeObject(p address, size int64, at trace) error {
	o, err := mem.owned(p, true)
	if err != nil {
		return err
	}
	if size != int64(len(o.data)) {
		return faultf("invalid free: %s was freed as one of %d", o, size).about(o)
	}
	mem.end(o, at)
	return nil
}

// reallocate always moves the block, so that no stale pointer works by luck. To size zero, it only frees.
func (mem *memory) reallocate(old address, size int64, at trace) (address, error) {
	var data []byte
	if old != 0 {
		o, err := mem.owned(old, false)
		if err == nil {
			err = mem.makeRoom(size, len(o.data))
		}
		if err != nil {
			return 0, err
		}
		data = o.data
		mem.end(o, at)
	}
	p, err := mem.allocate(size, false, at)
	if p != 0 {
		copy(mem.object(p).data, data)
	}
	return p, err
}
