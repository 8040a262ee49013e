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
	stride int // cells under each child of the root
	// lineage, if not nil, makes one witness of two where paths meet.
	lineage *lineage
}

func blankState(cells int) state {
	stride := 1
	for stride*fanOut < cells {
		stride *= fanOut
	}
	return state{stride: stride}
}

func (s state) get(i int) cell {
	for n, stride := s.root, s.stride; n != nil; stride /= fanOut {
		if stride == 1 {
			return n.cells[i]
		}
		n, i = n.children[i/stride], i%stride
	}
	return 0
}

// set puts c in the cells from lo up to hi.
func (s state) set(lo, hi int, c cell) state {
	s.root = setRange(s.root, s.stride, lo, hi, c)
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
	s.root = s.combine(s.root, t.root, false)
	return s
}

// then gives the state after code with the given effect.
func (s state) then(effect state) state {
	s.root = s.combine(s.root, effect.root, true)
	return s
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
		if s.lineage != nil && c.has(mayBeEmpty) && d.has(mayBeEmpty) {
			c = cell(s.lineage.merge(c.witness(), d.witness()))<<witnessShift | c&factBits
		}
		if n.cells[i] = c.join(d); inSequence {
			n.cells[i] |= c & overwritten
		}
	}
	return share(n, a, b)
}
