package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// access flattens a Var, or an operation on a place.
func (fl *flattener) access(in *ir.Inst) []*ir.Inst {
	b := fl.b
	if in.Op == ir.OpVar {
		if fl.isWhole[in.ID] || fl.isBulky(in.Type.Elem) {
			return []*ir.Inst{like(b, in, in.Type)}
		}
		fl.pieces[in.ID] = []*ir.Inst{}
		for _, t := range fl.carriers(in.Type.Elem) {
			fl.pieces[in.ID] = append(fl.pieces[in.ID], b.Var(t, in.Text()))
		}
		return nil
	}
	if pieces := fl.pieces[in.Args[0].ID]; pieces != nil {
		return fl.accessPieces(in, pieces)
	}
	switch place := fl.leaf(in.Args[0]); in.Op {
	case ir.OpLoad:
		return fl.load(place)
	case ir.OpStore:
		fl.write(place, in.Args[1])
		return nil
	case ir.OpTag:
		return []*ir.Inst{fl.tag(place)}
	}
	return []*ir.Inst{like(b, in, in.Type, fl.flatList(in.Args)...)}
}

func (fl *flattener) accessPieces(in *ir.Inst, pieces []*ir.Inst) (leaves []*ir.Inst) {
	switch whole := fl.shapes.of(in.Args[0].Type.Elem); in.Op {
	case ir.OpField, ir.OpPayload:
		fl.pieces[in.ID] = whole.part(pieces, int(in.Imm))
	case ir.OpElement:
		fl.pieces[in.ID] = whole.part(pieces, int(in.Args[1].Imm))
	case ir.OpTag:
		return fl.loadTagPiece(in.Args[0].Type.Elem, pieces)
	case ir.OpLoad:
		for _, piece := range pieces {
			leaves = append(leaves, fl.b.Load(piece))
		}
	case ir.OpStore:
		for i, piece := range pieces {
			fl.b.Store(piece, fl.values[in.Args[1].ID][i])
		}
	}
	return leaves
}

func (fl *flattener) loadTagPiece(union *ir.Type, pieces []*ir.Inst) []*ir.Inst {
	if union.Nullable {
		return []*ir.Inst{fl.tagOfReference(fl.b.Load(pieces[0]))}
	}
	return []*ir.Inst{fl.b.Load(pieces[len(pieces)-1])}
}

func (fl *flattener) tagPlace(place *ir.Inst) *ir.Inst {
	in := fl.b.Emit(ir.OpPayload, fl.b.Types.Pointer(fl.b.Types.Scalar(scalar.Uint32)), place)
	in.Imm = uint64(len(place.Type.Elem.Fields))
	return in
}

func isTagPlace(in *ir.Inst) bool {
	return in.Op == ir.OpPayload && in.Imm == uint64(len(in.Args[0].Type.Elem.Fields))
}

func (fl *flattener) tag(place *ir.Inst) *ir.Inst {
	if fl.keepsTags {
		return fl.b.Tag(place)
	}
	if place.Type.Elem.Nullable {
		return fl.tagOfReference(fl.load(fl.b.Payload(place, 0))[0])
	}
	return fl.b.Load(fl.tagPlace(place))
}

func (fl *flattener) tagOfReference(pointer *ir.Inst) *ir.Inst {
	b := fl.b
	return b.Convert(b.Types.Scalar(scalar.Uint32), b.Binary(scalar.Ne, pointer, b.Zero(pointer.Type)))
}

// withCase sets the tag of a union, and emits what visit does for each case, to run if the tag selects it.
func (fl *flattener) withCase(place, tag *ir.Inst, visit func(i int)) {
	if place.Type.Elem.Nullable {
		visit(0)
		return
	}
	fl.b.Store(fl.tagPlace(place), tag)
	fl.eachCase(place.Type.Elem, tag, nil, func(i int) []*ir.Inst {
		visit(i)
		return nil
	})
}

// eachCase makes a switch on a union's tag, whose results are zeros unless visit gives others for a case.
func (fl *flattener) eachCase(union *ir.Type, tag *ir.Inst, results []*ir.Type, visit func(i int) []*ir.Inst) []*ir.Inst {
	b := fl.b
	choice := b.Switch(tag, results...)
	for i := range union.Fields {
		b.In(choice.AddRegion(uint64(i+1)), func() { b.Exit(choice, visit(i)...) })
	}
	b.In(choice.AddRegion(), func() {
		var zeros []*ir.Inst
		for _, t := range results {
			zeros = append(zeros, b.Zero(t))
		}
		b.Exit(choice, zeros...)
	})
	return choice.Results()
}

// load returns the leaves in a place whose type is not bulky.
func (fl *flattener) load(place *ir.Inst) (leaves []*ir.Inst) {
	t := place.Type.Elem
	switch {
	case t.Size() == 0:
		return nil
	case isLeaf(t):
		return []*ir.Inst{fl.b.Load(place)}
	case t.Kind == ir.Union && !t.Nullable:
		tag, whole := fl.tag(place), fl.shapes.of(t)
		last := len(whole.leaves) - 1
		leaves = fl.eachCase(t, tag, whole.leaves[:last], func(i int) []*ir.Inst {
			cases := fl.zeros(t)[:last]
			copy(whole.part(cases, i), fl.load(fl.b.Payload(place, i)))
			return cases
		})
		return append(leaves[:last:last], tag)
	}
	for i := range t.Parts() {
		leaves = append(leaves, fl.load(fl.b.PartOf(place, i))...)
	}
	if t.Nullable {
		leaves = append(leaves, fl.tagOfReference(leaves[0]))
	}
	return leaves
}

func (fl *flattener) store(place *ir.Inst, leaves []*ir.Inst) {
	t := place.Type.Elem
	storePart := func(i int) { fl.store(fl.b.PartOf(place, i), fl.shapes.of(t).part(leaves, i)) }
	switch {
	case t.Size() == 0:
	case isLeaf(t):
		fl.b.Store(place, leaves[0])
	case t.Kind == ir.Union:
		fl.withCase(place, leaves[len(leaves)-1], storePart)
	default:
		for i := range t.Parts() {
			storePart(i)
		}
	}
}

// read returns what stands for the value in a place of any type.
func (fl *flattener) read(place *ir.Inst) []*ir.Inst {
	if !fl.isBulky(place.Type.Elem) {
		return fl.load(place)
	}
	own := fl.b.Var(place.Type.Elem, "")
	fl.copyPlace(own, place)
	return []*ir.Inst{own}
}

// write stores an old value of any type.
func (fl *flattener) write(place, x *ir.Inst) {
	switch {
	case !fl.isBulky(x.Type):
		fl.store(place, fl.values[x.ID])
	case fl.values[x.ID] != nil:
		fl.copyPlace(place, fl.leaf(x))
	case x.Op == ir.OpZero:
		fl.copyPlace(place, nil)
	case x.Op == ir.OpPack:
		fl.b.Store(fl.tagPlace(place), fl.b.Int(scalar.Uint32, int64(x.Imm)+1))
		fl.write(fl.b.Payload(place, int(x.Imm)), x.Args[0])
	default:
		for i, part := range x.Args {
			fl.write(fl.b.PartOf(place, i), part)
		}
	}
}

// address returns the place of an old value that is bulky.
func (fl *flattener) address(x *ir.Inst) *ir.Inst {
	if fl.values[x.ID] != nil {
		return fl.leaf(x)
	}
	place := fl.b.Var(x.Type, "")
	fl.write(place, x)
	return place
}

// bulky flattens an instruction that makes a bulky value. What has one use is built where that wants it.
func (fl *flattener) bulky(in, next *ir.Inst) {
	b := fl.b
	var place *ir.Inst
	switch in.Op {
	case ir.OpZero:
		return
	case ir.OpLoad:
		place = fl.leaf(in.Args[0])
		root, isCopy := place.Outermost(), next.Op == ir.OpStore && next.Args[1] == in && fl.uses[in.ID] == 1
		if !isCopy && (root.Op != ir.OpGlobal || !root.Global.ReadOnly) {
			place = fl.read(place)[0]
		}
	case ir.OpExtract:
		place = b.PartOf(fl.address(in.Args[0]), int(in.Imm))
	case ir.OpSelect:
		place = b.Var(in.Type, "")
		choice := b.If(fl.leaf(in.Args[0]))
		for i, r := range choice.Regions() {
			b.In(r, func() {
				fl.write(place, in.Args[1+i])
				b.Exit(choice)
			})
		}
	default:
		if fl.uses[in.ID] <= 1 {
			return
		}
		place = fl.address(in)
	}
	fl.values[in.ID] = []*ir.Inst{place}
}
