package lint

// maxTracked is how many variables without a value are followed at once. Any more in scope
// go unchecked, which gives a state a fixed size and keeps the walk linear.
const maxTracked = 256

// slots is a set of indices into flow.variables.
type slots [maxTracked / 64]uint64

func (s *slots) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }
func (s *slots) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s *slots) remove(i int)   { s[i/64] &^= 1 << (i % 64) }

func (s slots) union(t slots) slots {
	for i := range s {
		s[i] |= t[i]
	}
	return s
}

func (s slots) minus(t slots) slots {
	for i := range s {
		s[i] &^= t[i]
	}
	return s
}

// state is what is known at one point of a body. The zero state is that of dead code.
type state struct {
	reachable bool
	// unset variables have a value on no path to here; doubtful ones, which include those, lack it on some path.
	unset, doubtful slots
}

// join is the state where two paths meet.
func (s state) join(t state) state {
	switch {
	case !s.reachable:
		return t
	case !t.reachable:
		return s
	}
	for i := range s.unset {
		s.unset[i] &= t.unset[i]
	}
	s.doubtful = s.doubtful.union(t.doubtful)
	return s
}

// assuming is s with the given variables taken to be set.
func (s state) assuming(set slots) state {
	return state{s.reachable, s.unset.minus(set), s.doubtful.minus(set)}
}

// guarded is s behind a condition, which may well hold only where the doubtful variables were set.
func (s state) guarded() state {
	s.doubtful = s.unset
	return s
}
