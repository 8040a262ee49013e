package ownership

import "github.com/slango-lang/slango/internal/ir"

// A cell is what is known of one slot at one point: three bits, and above them the ID of a witness,
// an instruction that made it empty. The zero cell is as it was where the walk began.
type cell uint32

const (
	mayBeFull cell = 1 << iota
	mayBeEmpty
	// overwritten says that every path has set the cell, so its value where the walk began is gone.
	overwritten

	witnessShift = iota
	factBits     = 1<<witnessShift - 1
	full         = mayBeFull | overwritten
)

func emptiedBy(witness *ir.Inst) cell {
	return cell(witness.ID)<<witnessShift | mayBeEmpty | overwritten
}

func (c cell) has(fact cell) bool { return c&fact != 0 }
func (c cell) witness() int32     { return int32(c >> witnessShift) }

// join merges two paths. It keeps c's witness if there is one.
func (c cell) join(d cell) cell {
	facts := (c|d)&(mayBeFull|mayBeEmpty) | c&d&overwritten
	if c.has(mayBeEmpty) {
		return c&^factBits | facts
	}
	return d&^factBits | facts
}

const fanOut = 8

// A node is part of an immutable tree of cells; nil is all zero cells. States that differ in few cells
// share the rest, so that keeping, changing or merging one costs the logarithm of their size.
type node struct {
	children [fanOut]*node
	cells    [fanOut]cell // at the lowest level
}

func (n *node) value() node {
	if n == nil {
		return node{}
	}
	return *n
}

// share returns a tree equal to n, and allocates only if neither a nor b is one.
func share(n node, a, b *node) *node {
	switch {
	case n == node{}:
		return nil
	case a != nil && n == *a:
		return a
	case b != nil && n == *b:
		return b
	}
	fresh := n
	return &fresh
}

// A state maps cell numbers to cells. One that was reached from the blank state also
// serves as the effect of the code in between.
type state struct {
	root   *node
	stride int32 // cells under each child of the root
	// latest, unless it is zero, is one more than the number of a cell that holds held, whatever the tree says.
	// Code tends to set one cell several times in a row, which then copies no nodes.
	latest int32
	held   cell
	// lineage, if not nil, makes one witness of two where paths meet.
	lineage *lineage
}

func blankState(cells int) state {
	stride := 1
	for stride*fanOut < cells {
		stride *= fanOut
	}
	return state{stride: int32(stride)}
}

func (s state) get(i int) cell {
	if i+1 == int(s.latest) {
		return s.held
	}
	for n, stride := s.root, int(s.stride); n != nil; stride /= fanOut {
		if stride == 1 {
			return n.cells[i]
		}
		n, i = n.children[i/stride], i%stride
	}
	return 0
}

// set puts c in the cells from lo up to hi.
func (s state) set(lo, hi int, c cell) state {
	switch {
	case hi-lo != 1:
		s = s.settled()
		s.root = setRange(s.root, int(s.stride), lo, hi, c)
		return s
	case s.get(lo) == c:
		return s
	case hi != int(s.latest):
		s = s.settled()
	}
	s.latest, s.held = int32(hi), c
	return s
}

// settled returns s with all its cells in the tree.
func (s state) settled() state {
	if i := int(s.latest); i > 0 {
		s.root, s.latest, s.held = setRange(s.root, int(s.stride), i-1, i, s.held), 0, 0
	}
	return s
}

func setRange(old *node, stride, lo, hi int, c cell) *node {
	n := old.value()
	for i := max(lo, 0) / stride; i < fanOut && i*stride < hi; i++ {
		if stride == 1 {
			n.cells[i] = c
		} else {
			n.children[i] = setRange(n.children[i], stride/fanOut, lo-i*stride, hi-i*stride, c)
		}
	}
	return share(n, old, nil)
}

// join merges two paths.
func (s state) join(t state) state {
	if s.root == t.root && s.latest == t.latest {
		s.held = s.joinCells(s.held, t.held)
		return s
	}
	s = s.settled()
	s.root = s.combine(s.root, t.settled().root, false)
	return s
}

// then gives the state after code with the given effect.
func (s state) then(effect state) state {
	if effect.root == nil && effect.held.has(overwritten) {
		return s.set(int(effect.latest)-1, int(effect.latest), effect.held)
	}
	if effect = effect.settled(); effect.root != nil {
		s = s.settled()
		s.root = s.combine(s.root, effect.root, true)
	}
	return s
}

func (s state) joinCells(c, d cell) cell {
	if s.lineage != nil && c.has(mayBeEmpty) && d.has(mayBeEmpty) {
		c = cell(s.lineage.merge(c.witness(), d.witness()))<<witnessShift | c&factBits
	}
	return c.join(d)
}

func (s state) combine(a, b *node, inSequence bool) *node {
	if a == b || inSequence && b == nil {
		return a
	}
	n, other := a.value(), b.value()
	for i := range fanOut {
		n.children[i] = s.combine(n.children[i], other.children[i], inSequence)
		c, d := n.cells[i], other.cells[i]
		if inSequence && d.has(overwritten) {
			n.cells[i] = d
			continue
		}
		if n.cells[i] = s.joinCells(c, d); inSequence {
			n.cells[i] |= c & overwritten
		}
	}
	return share(n, a, b)
}
