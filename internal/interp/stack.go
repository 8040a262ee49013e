package interp

// stack holds the frames in segments that never move, because tracked variables point into them.
type stack struct {
	frames    []frame
	segments  [][]byte
	size      int64 // of all the segments
	variables []tag // the live tracked variables, oldest first
}

type frame struct {
	regs       registers
	size, room int32 // its own bytes, and those after it in the segment
	segment    int32
	caller     int32 // the call instruction that made the frame
	variables  int32 // how many of the stack's variables are older than the frame
}

func (s *stack) top() *frame { return &s.frames[len(s.frames)-1] }

// push adds a frame and returns its registers, which hold garbage. It fails if the stack is full.
func (s *stack) push(size int64, caller int32) (registers, bool) {
	top := s.top()
	regs, room, segment := top.regs.from(top.size), top.room, top.segment
	if int64(room) <= size { // a byte stays spare, so that no pointer is past the end
		segment++
		free := s.segment(int(segment), size+1)
		regs, room = registersOf(free), int32(len(free))
	}
	if int64(room) <= size || len(s.frames) > maxCallDepth {
		return registers{}, false
	}
	s.frames = append(s.frames, frame{regs, int32(size), room - int32(size), segment, caller, int32(len(s.variables))})
	return regs, true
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

// call starts the function that the instruction at pc calls from regs.
func (m *machine) call(pc int32, regs registers) (entry int32, callee registers, err error) {
	in := &m.code[pc]
	f, args := m.calls[in.c].callee, m.calls[in.c].args
	if in.op == opCallValue {
		if f, err = m.functionValue(regs.address(in.a), m.origins[pc]); err != nil {
			return pc, regs, err
		}
	}
	callee, err = m.enter(m.stack, f, pc, regs, args)
	return f.entry, callee, err
}

// enter pushes a frame for f, and fills in its parameters and constants.
func (m *machine) enter(s *stack, f *function, caller int32, regs registers, args []slot) (registers, error) {
	if f.entry == 0 {
		if f.ir.Body == nil {
			return regs, faultf("'%s' is defined in C, so the interpreter cannot call it", f.ir.ForeignName())
		}
		m.compile(f)
	}
	callee, ok := s.push(f.frameSize, caller)
	if !ok {
		return regs, faultf("stack overflow in a call of '%s'", f.ir.Name)
	}
	at := int32(0)
	for _, arg := range args {
		callee.move(at, regs, arg)
		at += arg.size
	}
	copy(callee.bytes(at, int32(len(f.constants))), f.constants)
	return callee, nil
}

// leave ends the top frame and gives its caller the result.
func (m *machine) leave(result slot) (next int32, regs registers) {
	s := m.stack
	callee := s.top()
	if int(callee.variables) < len(s.variables) {
		m.release(0)
	}
	s.frames = s.frames[:len(s.frames)-1]
	regs = s.top().regs
	regs.move(m.code[callee.caller].dst, callee.regs, result)
	return callee.caller + 1, regs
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
