package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
)

const (
	// flattenedDepth is where nesting, which later passes deepen a little, comes too near to spv.MaxNesting.
	flattenedDepth = 900
	// minKeptHeight is the nesting inside a construct up to which it always stays as it is.
	minKeptHeight = 64
	// loopCost is the depth that a loop takes in flattened code: its own, and those of a row and a piece in it.
	loopCost = 3
)

// Flatten removes nesting that SPIR-V does not allow, as a thousand deferred statements make. Unless they are a chain, the code between the
// branches and merges of tall constructs becomes a row of pieces, of which each runs if a variable names it:
//
//	if %c { A } else { B }      next = %c ? 1 : 2
//	C                           if next == 1 { A; next = 3 }
//	                            if next == 2 { B; next = 3 }
//	                            if next == 3 { C }
//
// Values cross between pieces in variables. Some may be places or handles, so this comes before package storage.
func Flatten(m *ir.Module) { flattenTo(m, flattenedDepth, minKeptHeight) }

func flattenTo(m *ir.Module, depth, keptHeight int) {
	for _, f := range m.Funcs {
		if isTall := tallIn(f, depth, keptHeight); isTall != nil {
			b := ir.NewBuilder(m, f)
			unchainIn(b, f.Body, isTall, map[*ir.Inst]*ir.Inst{})
			// Pieces take twice the code, so only the outer levels become those.
			flattenIn(b, f.Body, tallIn(f, depth, max(keptHeight, depth-f.Body.Depth(loopCost, 0)-loopCost)))
		}
	}
}

// tallIn returns nil for a function that is not nested so deep.
func tallIn(f *ir.Func, depth, keptHeight int) (isTall map[*ir.Inst]bool) {
	if nestedAt(f.Body, depth) != nil {
		isTall = map[*ir.Inst]bool{}
		findTall(f.Body, keptHeight, isTall)
	}
	return isTall
}

func findTall(r *ir.Region, keptHeight int, isTall map[*ir.Inst]bool) (height int) {
	for _, in := range r.Insts {
		for _, child := range in.Regions() {
			inner := 1 + findTall(child, keptHeight, isTall)
			if height = max(height, inner); inner > keptHeight {
				isTall[in] = true
			}
		}
	}
	return height
}

// flattenIn flattens the outermost tall constructs in r, and those in the loops that remain.
func flattenIn(b *ir.Builder, r *ir.Region, isTall map[*ir.Inst]bool) {
	for _, in := range r.Insts {
		switch {
		case !isTall[in]:
		case in.Op == ir.OpLoop:
			flattenIn(b, in.Regions()[0], isTall)
		default:
			fl := flattener{b: b, isTall: isTall, merges: map[*ir.Inst]merge{}, homes: map[*ir.Inst]*ir.Inst{}, slots: map[*ir.Inst]*ir.Inst{}}
			fl.flatten(in)
		}
	}
}

type flattener struct {
	b      *ir.Builder
	isTall map[*ir.Inst]bool

	prologue, row ir.Region
	next          *ir.Inst // the variable that names a piece
	names         int64
	pieces        []*ir.Inst // the Ifs of the row

	merges   map[*ir.Inst]merge
	carriers map[*ir.Type][]*ir.Inst
	// homes gives the piece that defines a value, and slots the variable in which it reaches others.
	homes, slots map[*ir.Inst]*ir.Inst
}

// A merge is the piece that follows a flattened construct, and the variables for its results.
type merge struct {
	name    *ir.Inst
	results []*ir.Inst
}

// flatten turns a construct into a Block, with the same results and exits, around the row.
func (fl *flattener) flatten(in *ir.Inst) {
	b := fl.b
	b.StandAt(in)
	fl.next = fl.variable(b.Types.Scalar(scalar.Uint32))
	first := fl.newName()
	b.In(&fl.prologue, func() { b.Store(fl.next, first) })
	fl.open(first)
	fl.branch(in)
	for _, piece := range fl.pieces {
		fl.connect(piece, piece.Regions()[0])
	}
	for _, piece := range fl.pieces {
		fl.saveValues(piece.Regions()[0])
		flattenIn(b, piece.Regions()[0], fl.isTall)
	}
	in.BecomeBlock()
	b.Region = in.AddRegion()
	b.Region.Insts = slices.Concat(fl.prologue.Insts, fl.row.Insts)
	b.Unreachable()
}

func (fl *flattener) variable(t *ir.Type) (place *ir.Inst) {
	fl.b.In(&fl.prologue, func() { place = fl.b.Var(t, "") })
	return place
}

// carriersFor returns a variable for each result. Only one jump is under way at a time, so all merges share them.
func (fl *flattener) carriersFor(results []*ir.Inst) (places []*ir.Inst) {
	used := map[*ir.Type]int{}
	for _, result := range results {
		t := result.Type
		if used[t] == len(fl.carriers[t]) {
			lazy.Put(&fl.carriers, t, append(fl.carriers[t], fl.variable(t)))
		}
		places = append(places, fl.carriers[t][used[t]])
		used[t]++
	}
	return places
}

func (fl *flattener) newName() (name *ir.Inst) {
	fl.names++
	fl.b.In(&fl.prologue, func() { name = fl.b.Int(scalar.Uint32, fl.names) })
	return name
}

// open starts a piece, and moves the builder into it.
func (fl *flattener) open(name *ir.Inst) {
	b := fl.b
	b.Region = &fl.row
	piece := b.If(b.Binary(scalar.Eq, b.Load(fl.next), name))
	b.In(piece.Regions()[1], func() { b.Exit(piece) })
	b.Region, fl.pieces = piece.Regions()[0], append(fl.pieces, piece)
}

// branch lays out the regions of a construct.
func (fl *flattener) branch(in *ir.Inst) {
	if in.Op == ir.OpBlock {
		fl.region(in.Regions()[0])
		return
	}
	b, piece := fl.b, fl.pieces[len(fl.pieces)-1]
	choice := b.Emit(in.Op, in.Type, in.Args...)
	names := make([]*ir.Inst, len(in.Regions()))
	for i, r := range in.Regions() {
		names[i] = fl.newName()
		b.In(choice.AddRegion(r.Cases...), func() {
			b.Store(fl.next, names[i])
			b.Exit(choice)
		})
	}
	b.Exit(piece)
	for i, r := range in.Regions() {
		fl.open(names[i])
		fl.region(r)
	}
}

func (fl *flattener) region(r *ir.Region) {
	b := fl.b
	for _, in := range r.Insts {
		b.StandAt(in)
		switch {
		case in.Op == ir.OpVar || opt.IsConstant(in):
			fl.prologue.Insts = append(fl.prologue.Insts, in)
		case !fl.isTall[in] || in.Op == ir.OpLoop:
			fl.define(b.Append(in))
			fl.define(in.Results()...)
		default:
			after := merge{fl.newName(), fl.carriersFor(in.Results())}
			fl.merges[in] = after
			fl.branch(in)
			fl.open(after.name)
			// Code already uses the results, so those very instructions become the loads.
			for i, result := range in.Results() {
				result.Op, result.Args = ir.OpLoad, after.results[i:i+1:i+1]
				fl.define(b.Append(result))
			}
		}
	}
}

func (fl *flattener) define(values ...*ir.Inst) {
	for _, x := range values {
		fl.homes[x] = fl.pieces[len(fl.pieces)-1]
	}
}

// connect makes code in a piece load the values of other pieces, and name the next piece where it left a flattened construct.
func (fl *flattener) connect(piece *ir.Inst, r *ir.Region) {
	b, insts := fl.b, r.Insts
	r.Insts = nil
	for _, in := range insts {
		for _, child := range in.Regions() {
			fl.connect(piece, child)
		}
		b.Region = r
		b.StandAt(in)
		for i, arg := range in.Args {
			if home := fl.homes[arg]; home != nil && home != piece {
				if fl.slots[arg] == nil {
					fl.slots[arg] = fl.variable(arg.Type)
				}
				in.Args[i] = b.Load(fl.slots[arg])
			}
		}
		if after, ok := fl.merges[in.Target]; ok {
			for i, result := range after.results {
				b.Store(result, in.Args[i])
			}
			b.Store(fl.next, after.name)
			in.Target, in.Args = piece, nil
		}
		b.Append(in)
	}
}

// saveValues stores the values of a piece that others use.
func (fl *flattener) saveValues(r *ir.Region) {
	insts := r.Insts
	fl.b.Region, r.Insts = r, nil
	for _, in := range insts {
		for _, x := range append([]*ir.Inst{fl.b.Append(in)}, in.Results()...) {
			if slot := fl.slots[x]; slot != nil {
				fl.b.Store(slot, x)
			}
		}
	}
}
