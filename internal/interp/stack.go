package interp

import "unsafe"

// stack holds the frames in segments that never move, because tracked variables point into them.
type stack struct {
	frames    []frame
	segments  [][]byte
	size      int64 // of all the segments
	variables []tag // the live tracked variables, oldest first
}

type frame struct {
	regs registers
	// A callee's frame goes at free, where the segment has room for so many more bytes.
	free          registers
	room, segment int32
	caller        int32 // the call instruction that made the frame
	variables     int32 // how many of the stack's variables are older than the frame
}

func (s *stack) top() *frame { return &s.frames[len(s.frames)-1] }

// fits reports whether f can be pushed. A byte stays spare, so that no pointer is past the end.
func (s *stack) fits(f *function) bool {
	return f.frameSize < int64(s.top().room) && len(s.frames) < cap(s.frames)
}

// push adds a frame that fits, and returns its registers, which hold garbage.
func (s *stack) push(f *function, caller int32) registers {
	n := len(s.frames)
	s.frames = s.frames[:n+1]
	below, top := &s.frames[n-1], &s.frames[n]
	top.regs, top.free.base = below.free, unsafe.Add(below.free.base, f.frameSize)
	top.room, top.segment, top.caller, top.variables = below.room-int32(f.frameSize), below.segment, caller, int32(len(s.variables))
	return top.regs
}

// pop ends a frame that has no variables, and returns the instruction that made it.
func (s *stack) pop() int32 {
	caller := s.top().caller
	s.frames = s.frames[:len(s.frames)-1]
	return caller
}

func (s *stack) hasVariables() bool { return int(s.top().variables) < len(s.variables) }

// makeRoom reports whether it could make f fit.
func (s *stack) makeRoom(f *function) bool {
	if top := s.top(); int64(top.room) <= f.frameSize {
		free := s.segment(int(top.segment)+1, f.frameSize+1)
		top.free, top.room, top.segment = registersOf(free), int32(len(free)), top.segment+1
	}
	if n := len(s.frames); n == cap(s.frames) {
		s.frames = append(make([]frame, 0, min(2*n, maxCallDepth+1)), s.frames...)
	}
	return s.fits(f)
}

// segment returns segment i, which is not in use, with room for size bytes; or nil.
func (s *stack) segment(i int, size int64) []byte {
	const smallest, doublings = 8 << 10, 12
	if i == len(s.segments) {
		s.segments = append(s.segments, nil)
	}
	if old := int64(len(s.segments[i])); old < size {
		size = max(size, smallest<<min(i, doublings))
		if s.size+size-old > stackLimit() {
			return nil
		}
		s.size += size - old
		s.segments[i] = make([]byte, size)
	}
	return s.segments[i]
}

// prepareCall does what the call at pc needs before sprint can make it.
func (m *machine) prepareCall(pc int32, regs registers) (err error) {
	in := m.code[pc]
	site := &m.calls[in.c]
	if in.op == opCallValue {
		site.target = regs.address(in.a)
		if site.callee, err = m.functionValue(site.target, m.origins[pc]); err != nil {
			return err
		}
	}
	return m.prepare(m.stack, site.callee)
}

func (m *machine) prepare(s *stack, f *function) error {
	if f.ir.Body == nil {
		return faultf("'%s' is defined in C, so the interpreter cannot call it", f.ir.ForeignName())
	}
	if f.entry == 0 {
		m.compile(f)
	}
	if !s.makeRoom(f) {
		return faultf("stack overflow in a call of '%s'", f.ir.Name)
	}
	return nil
}

// track makes the variable that the instruction at pc declares into an object.
func (m *machine) track(pc int32, data []byte) address {
	o := m.memory.stack().add()
	o.data, o.origin = data, m.origins[pc]
	m.stack.variables = append(m.stack.variables, o.tag)
	return o.tag.start()
}

// release ends all but the first keep tracked variables of the top frame.
func (m *machine) release(keep int32) {
	s := m.stack
	keep += s.top().variables
	for _, t := range s.variables[keep:] {
		m.memory.stack().end(t)
	}
	s.variables = s.variables[:keep]
}
