package interp

import (
	"context"
	"slices"
	"time"

	"github.com/slango-lang/slango/internal/ir"
)

// maxThreads is how many threads may have started and not been joined.
const maxThreads = 1 << 14

// thread is one of a program's threads. They take turns on one goroutine, so the memory checker
// needs no lock, and a run that does not sleep is the same every time.
type thread struct {
	stack
	function *function // that it starts in
	next     int32     // the instruction to go on from
	started  trace
	ended    bool
	// shares are the handles of the threads that it has started for a Parallel, and has yet to join.
	shares []int64

	// At most one of these is set, while it waits.
	mutex   address
	joining *thread
	wakeAt  time.Time
}

// scheduler shares the machine among the threads.
type scheduler struct {
	running  []*thread // those that have not ended, main first
	turn     int
	unjoined map[int64]*thread // by handle
	handles  int64             // the last one given out
	seed     uint32
}

// The first two instructions call a thread's function and end the thread.
const (
	firstCall = 0
	// The frame below that function holds its arguments, one after the other, and then its result.
	baseArgumentsSize = 3 * pointerSize
	baseFrameSize     = baseArgumentsSize + pointerSize
)

// newThread returns a thread with only its base frame.
func (s *scheduler) newThread(f *function) (*thread, registers) {
	regs := registersOf(make([]byte, baseFrameSize))
	t := &thread{function: f, stack: stack{frames: []frame{{regs: regs, segment: -1}}}}
	s.running = append(s.running, t)
	return t, regs
}

// schedule runs the threads in turn until main ends.
func (m *machine) schedule(ctx context.Context) error {
	main := m.running[0]
	for {
		t, err := m.nextThread(ctx)
		if err != nil {
			return err
		}
		m.thread, m.stack = t, &t.stack
		if err := m.execute(t, m.quantum()); err != nil || main.ended {
			return err
		}
		if t.ended {
			t.stack = stack{}
			m.running = slices.Delete(m.running, m.turn, m.turn+1)
			m.turn--
		}
	}
}

// quantum returns how many calls and iterations the next turn has. It varies, so that turns cannot
// fall in step with a loop and always end while that holds a lock.
func (s *scheduler) quantum() int {
	if len(s.running) == 1 {
		return 1 << 14
	}
	s.seed = s.seed*1664525 + 1013904223
	return 256 + int(s.seed>>22)
}

// nextThread returns one that can run, after sleeping if need be.
func (m *machine) nextThread(ctx context.Context) (*thread, error) {
	for ctx.Err() == nil {
		var wakeAt time.Time
		for range m.running {
			m.turn = (m.turn + 1) % len(m.running)
			t := m.running[m.turn]
			if m.isReady(t) {
				t.mutex, t.joining, t.wakeAt = 0, nil, time.Time{}
				return t, nil
			}
			if !t.wakeAt.IsZero() && (wakeAt.IsZero() || t.wakeAt.Before(wakeAt)) {
				wakeAt = t.wakeAt
			}
		}
		if wakeAt.IsZero() {
			return nil, m.deadlock()
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Until(wakeAt)):
		}
	}
	return nil, ctx.Err()
}

func (m *machine) isReady(t *thread) bool {
	switch {
	case t.mutex != 0:
		word := m.memory.bytes(t.mutex, wordSize, write)
		return word == nil || registersOf(word).u32(0) == 0 // if the mutex is gone, trying again will say so
	case t.joining != nil:
		return t.joining.ended
	}
	return t.wakeAt.IsZero() || !time.Now().Before(t.wakeAt)
}

// deadlock blames a thread that waits for a mutex if there is one, as the others only wait for it.
func (m *machine) deadlock() *fault {
	t := m.running[max(slices.IndexFunc(m.running, func(t *thread) bool { return t.mutex != 0 }), 0)]
	m.thread, m.stack = t, &t.stack
	return &fault{message: "deadlock: every thread is waiting", pc: t.next, isDeadlock: true}
}

// isWaiting reports whether the primitive that t has just called ends its turn.
func (t *thread) isWaiting() bool { return t.mustRetry() || !t.wakeAt.IsZero() }

// mustRetry reports whether t is to call that primitive again in its next turn.
func (t *thread) mustRetry() bool { return t.mutex != 0 || t.joining != nil }

func (m *machine) startThread(start address, pc int32, arguments ...uint64) (int64, error) {
	f, err := m.functionValue(start, m.origins[pc])
	if err != nil {
		return 0, err
	}
	if len(m.unjoined) == maxThreads {
		return 0, faultf("cannot start a thread")
	}
	t, regs := m.newThread(f)
	for i, argument := range arguments {
		regs.set64(int32(i)*pointerSize, argument)
	}
	if err := m.prepare(&t.stack, f); err != nil {
		return 0, err
	}
	t.started = m.trace(pc)
	m.handles++
	m.unjoined[m.handles] = t
	return m.handles, nil
}

func (m *machine) joinThread(handle int64) error {
	switch t := m.unjoined[handle]; {
	case t == nil:
		return faultf("join of a thread that was never started, or was joined before")
	case t.ended:
		delete(m.unjoined, handle)
	default:
		m.thread.joining = t
	}
	return nil
}

// parallel gives each half of the range a thread, so that work which depends on running alone shows it. It is called again after each wait.
func (m *machine) parallel(work, context address, count int64, pc int32) error {
	t := m.thread
	if len(t.shares) == 0 && count > 0 {
		bounds := slices.Compact([]int64{0, count / 2, count})
		for i, limit := range bounds[1:] {
			handle, err := m.startThread(work, pc, uint64(context), uint64(bounds[i]), uint64(limit))
			if err != nil {
				return err
			}
			t.shares = append(t.shares, handle)
		}
	}
	for len(t.shares) > 0 {
		if err := m.joinThread(t.shares[0]); err != nil || t.joining != nil {
			return err
		}
		t.shares = t.shares[1:]
	}
	return nil
}

// onWord carries out a compare-and-exchange, or an operation on a mutex. No other thread runs meanwhile.
func (m *machine) onWord(p ir.Primitive, args *operands) (old uint32, err error) {
	at := args.address()
	data, err := m.memory.span(at, wordSize, access(p.Changes(0)))
	if err != nil {
		return 0, err
	}
	word := registersOf(data)
	switch old = word.u32(0); p {
	case ir.AtomicCompareExchange32:
		if old == uint32(args.bits()) {
			word.set32(0, uint32(args.bits()))
		}
	case ir.LockMutex:
		if word.set32(0, 1); old != 0 {
			m.thread.mutex = at
		}
	case ir.UnlockMutex:
		if word.set32(0, 0); old == 0 {
			return 0, faultf("unlock of a mutex that is not locked")
		}
	}
	return old, nil
}
