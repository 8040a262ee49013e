package interp

import "context"

// The limits past which a call overflows the stack.
const (
	maxCallDepth = 500_000
	maxStackSize = 1 << 30
)

// stack holds the frames in segments that never move, because tracked variables point into them.
type stack struct {
	frames    []frame
	segments  [][]byte
	size      int64 // of all the segments
	variables []tag // the live tracked variables, oldest first
}

type frame struct {
	regs      registers // its capacity runs to the end of the segment
	segment   int32
	caller    int32 // the call instruction that made the frame
	variables int32 // how many of the stack's variables are older than the frame
}

func (s *stack) top() *frame { return &s.frames[len(s.frames)-1] }

// push adds a frame and returns its registers, which hold garbage. It fails if the stack is full.
func (s *stack) push(size int64, caller int32) (registers, bool) {
	top := s.top()
	free, segment := top.regs[len(top.regs):cap(top.regs)], top.segment
	if int64(len(free)) < size {
		segment++
		free = s.segment(int(segment), size)
	}
	if int64(len(free)) < size || len(s.frames) > maxCallDepth {
		return nil, false
	}
	s.frames = append(s.frames, frame{free[:size], segment, caller, int32(len(s.variables))})
	return free[:size], true
}

// segment returns segment i, which is not in use, with room for size bytes; or nil.
func (s *stack) segment(i int, size int64) []byte {
	const smallest, doublings = 32 << 10, 10
	if i == len(s.segments) {
		s.segments = append(s.segments, nil)
	}
	if old := int64(len(s.segments[i])); old < size {
		size = max(size, smallest<<min(i, doublings))
		if s.size+size-old > maxStackSize {
			return nil
		}
		s.size += size - old
		s.segments[i] = make([]byte, size)
	}
	return s.segments[i]
}

// call starts the function that the instruction at pc calls from regs.
func (m *machine) call(pc int32, regs registers) (entry int32, callee registers, err error) {
	in := m.code[pc]
	site := m.calls[in.c]
	if in.op == opCallValue {
		if site.callee, err = m.functionValue(regs.address(in.a), m.origins[pc]); err != nil {
			return pc, nil, err
		}
	}
	f := site.callee
	if f.entry == 0 {
		if f.ir.Body == nil {
			return pc, nil, faultf("'%s' is defined in C, so the interpreter cannot call it", f.ir.Name)
		}
		m.compile(f)
	}
	if m.cancelled.Load() {
		return pc, nil, context.Canceled
	}
	callee, ok := m.stack.push(f.frameSize, pc)
	if !ok {
		return pc, nil, faultf("stack overflow in a call of '%s'", f.ir.Name)
	}
	rest := callee
	for _, arg := range site.args {
		rest = rest[copy(rest, regs[arg.at:arg.at+arg.size]):]
	}
	copy(rest, f.constants)
	return f.entry, callee, nil
}

// leave ends the top frame and gives its caller the result.
func (m *machine) leave(result []byte) (next int32, regs registers) {
	call := m.stack.top().caller
	m.release(0)
	m.stack.frames = m.stack.frames[:len(m.stack.frames)-1]
	regs = m.stack.top().regs
	copy(regs[m.code[call].dst:], result)
	return call + 1, regs
}

// track makes the variable that the instruction at pc declares into an object.
func (m *machine) track(pc int32, data []byte) address {
	p := m.memory.stack().add(object{data: data, origin: m.origins[pc]})
	m.stack.variables = append(m.stack.variables, p.tag())
	return p
}

// release ends all but the first keep tracked variables of the top frame.
func (m *machine) release(keep int32) {
	keep += m.stack.top().variables
	for _, t := range m.stack.variables[keep:] {
		m.memory.stack().end(t)
	}
	m.stack.variables = m.stack.variables[:keep]
}
