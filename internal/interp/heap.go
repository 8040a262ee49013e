package interp

// maxHeapSize stops a runaway program before the host does, which Go could not report.
const maxHeapSize = 4 << 30

// block is the history of a heap object.
type block struct {
	serial           int64
	size             int64
	allocated, freed trace
}

func (mem *memory) allocate(size int64, at trace) (address, error) {
	if size == 0 {
		return 0, nil
	}
	if size < 0 || size > maxObjectSize || mem.heapBytes+size > maxHeapSize {
		return 0, trap("out of memory")
	}
	mem.heapBytes += size
	mem.allocations++
	return mem.heap().add(object{data: make([]byte, size), block: &block{serial: mem.allocations, size: size, allocated: at}}), nil
}

// free returns what the block held.
func (mem *memory) free(p address, at trace) ([]byte, error) {
	if p == 0 {
		return nil, nil
	}
	o := mem.object(p)
	if o == nil || o.block == nil || !o.live || p.offset() != 0 {
		return nil, mem.freeFault(p)
	}
	data := o.data
	o.block.freed = at
	mem.heapBytes -= o.block.size
	mem.heap().end(o.tag)
	return data, nil
}

// reallocate always moves the block, so that no stale pointer works by luck.
func (mem *memory) reallocate(old address, size int64, at trace) (address, error) {
	data, err := mem.free(old, at)
	if err != nil {
		return 0, err
	}
	p, err := mem.allocate(size, at)
	if p != 0 {
		copy(mem.object(p).data, data)
	}
	return p, err
}
