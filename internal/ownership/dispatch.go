package ownership

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A jump is a terminator apart from its operands.
type jump struct {
	op     ir.Op
	target *ir.Inst
}

// A destination is where exits go once their cleanups have run. While they
// share cleanup code, their operands wait in its slots and the selector holds its number.
type destination struct {
	example *ir.Inst // one of the terminators that go there
	number  uint64
	depth   int // how many groups stay in force
	slots   []*ir.Inst
}

func (x *expander) destinationOf(terminator *ir.Inst) *destination {
	key := jump{terminator.Op, terminator.Target}
	to := x.destinations[key]
	if to == nil {
		to = &destination{example: terminator, number: uint64(len(x.destinations)), depth: x.depths[terminator.Target]}
		if x.destinations == nil {
			x.destinations = map[jump]*destination{}
		}
		x.destinations[key] = to
	}
	return to
}

func (x *expander) newSlot(t *ir.Type) *ir.Inst {
	slot := x.b.New(ir.OpVar, x.b.Types.Pointer(t)).With(ir.Temporary)
	x.slots = append(x.slots, slot)
	return slot
}

// merge makes departures leave block, and returns the one departure that follows it in r.
func (x *expander) merge(departures []*departure, block *ir.Inst, r *ir.Region) *departure {
	// The longest list is kept and added to, so that one that passes many levels is not copied at each.
	longest := slices.MaxFunc(departures, func(a, b *departure) int { return len(a.to) - len(b.to) })
	merged := &departure{tail: r, to: longest.to}
	if len(longest.to) == 1 {
		merged.to = slices.Clone(longest.to) // its departure has yet to choose it
	}
	for _, d := range departures {
		if d != longest {
			merged.add(d.to)
		}
	}
	merged.selected = len(merged.to) > 1
	for _, d := range departures {
		x.b.Region = d.tail
		if d.terminator != nil {
			x.park(d)
		}
		if merged.selected && !d.selected {
			x.choose(d)
		}
		x.b.Exit(block)
	}
	return merged
}

// add gives d those of the destinations that it lacks.
func (d *departure) add(destinations []*destination) {
	for _, to := range destinations {
		i, isThere := slices.BinarySearchFunc(d.to, to, func(a, b *destination) int {
			return cmp.Or(a.depth-b.depth, cmp.Compare(a.number, b.number))
		})
		if !isThere {
			d.to = slices.Insert(d.to, i, to)
		}
	}
}

// park moves the operands of d's terminator into its destination's slots.
func (x *expander) park(d *departure) {
	to := d.to[0]
	x.b.Span = d.terminator.Span
	for i, operand := range d.terminator.Args {
		if i == len(to.slots) {
			to.slots = append(to.slots, x.newSlot(operand.Type))
		}
		if operand.Type.Owned {
			x.b.Init(to.slots[i], operand)
		} else {
			x.b.Store(to.slots[i], operand)
		}
	}
}

// choose sets the selector to d's only destination.
func (x *expander) choose(d *departure) {
	number := x.b.Const(scalar.Int32, scalar.Bits(d.to[0].number))
	if x.selector == nil {
		x.selector, x.usedSelector = x.newSlot(number.Type), true
	}
	x.b.Store(x.selector, number)
}

// forward sends d to those of its destinations that it has run all cleanups for, and to the innermost group for the rest.
func (x *expander) forward(d *departure) {
	rest := len(d.to)
	for rest > 0 && d.to[rest-1].depth == len(x.groups) {
		rest--
	}
	due := d.to[rest:]
	d.to, x.b.Region = d.to[:rest], d.tail
	switch {
	case rest > 0:
		x.dispatch(due)
		d.tail = x.b.Region
		g := &x.groups[len(x.groups)-1]
		g.departures = append(g.departures, d)
	case d.terminator != nil:
		x.finish(d.terminator)
	default:
		x.dispatch(due[1:])
		x.arrive(due[0])
	}
}

// dispatch emits code that goes to the destination that the selector names, if it is among
// choices. It leaves the builder where control is otherwise.
func (x *expander) dispatch(choices []*destination) {
	if len(choices) == 0 {
		return
	}
	test := x.b.Switch(x.b.Load(x.selector))
	x.b.Unreachable()
	for _, to := range choices {
		x.b.In(test.AddRegion(to.number), func() { x.arrive(to) })
	}
	x.b.Region = test.AddRegion()
}

// arrive emits the jump to a destination whose operands are in its slots.
func (x *expander) arrive(to *destination) {
	x.b.Span = to.example.Span
	operands := make([]*ir.Inst, len(to.slots))
	for i, slot := range to.slots {
		if isOwnedPlace(slot) {
			operands[i] = x.b.Take(slot)
		} else {
			operands[i] = x.b.Load(slot)
		}
	}
	terminator := x.b.New(to.example.Op, x.b.Types.Void(), operands...)
	terminator.Target = to.example.Target
	x.finish(terminator)
}
