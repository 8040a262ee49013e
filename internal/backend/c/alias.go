package c

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// punnedTypes are the types through which a program might reach memory that holds another type.
// Slang allows that and C does not, so loads and stores of these types are printed as memcpy.
// All other accesses keep the benefit of the C compiler's type-based alias analysis.
type punnedTypes map[*ir.Type]bool

func findPunnedTypes(m *ir.Module) punnedTypes {
	punned := punnedTypes{}
	firstTypes := map[*ir.Inst]*ir.Type{} // of the blocks that come straight from the allocator
	punned.addMisaligned(m)
	hasUnions := slices.ContainsFunc(m.Types.Named, (*ir.Type).IsOverlaid)
	for _, f := range m.Funcs {
		if f.Body == nil {
			punned.addShared(f)
			continue
		}
		if hasUnions {
			for v := range f.Body.All() {
				punned.addLeavingUnions(v)
			}
		}
		for v := range f.Each(ir.OpConvert, ir.OpBitcast) {
			if v.Flags&ir.Unpunned != 0 || isNull(v.Args[0]) || isInUnion(v) {
				continue
			}
			from := v.Args[0]
			if from.Type.Kind == ir.Pointer && v.Type.Kind == ir.Pointer && from.Type.Elem == v.Type.Elem {
				continue
			}
			if from.IsAllocation() && firstTypes[from] == nil {
				firstTypes[from] = v.Type
			}
			if firstTypes[from] != v.Type {
				punned.addPointees(v.Type)
			}
		}
	}
	return punned
}

func isNull(v *ir.Inst) bool { return v.Op == ir.OpZero || v.Op == ir.OpConst && v.Imm == 0 }

// addPointees adds what can be reached through a value of type t that was forged from another.
func (p punnedTypes) addPointees(t *ir.Type) {
	switch t.Kind {
	case ir.Pointer:
		p.add(t.Elem)
	case ir.Array, ir.Struct, ir.Union:
		p.add(t)
	default:
	}
}

// add adds t, its parts, and what they point to.
func (p punnedTypes) add(t *ir.Type) {
	isByte := t.Kind == ir.Scalar && t.Scalar.Size() == 1 // a character type, which C lets alias anything
	if p[t] || isByte {
		return
	}
	p[t] = true
	if t.Elem != nil {
		p.add(t.Elem)
	}
	for _, field := range t.Fields {
		p.add(field.Type)
	}
}

// isVariable reports whether a place is a variable or part of one, and so has the type that it appears to.
func isVariable(place *ir.Inst) bool {
	for place.Op == ir.OpField || place.Op == ir.OpElement {
		place = place.Args[0]
	}
	return place.Op == ir.OpVar || place.Op == ir.OpGlobal
}

// addMisaligned adds the types of the fields that may lie at any address, to which no pointer of their own type may be followed.
func (p punnedTypes) addMisaligned(m *ir.Module) {
	for _, t := range m.Types.Named {
		for i, field := range t.Fields {
			if t.C != nil && t.C.Aligns[i] < field.Type.Align() {
				p.add(field.Type)
			}
		}
	}
}

// isInUnion reports a place that is plainly in a member of a union. Accesses to it are printed as memcpy, which spares its type.
func isInUnion(place *ir.Inst) bool {
	for place.Op == ir.OpField || place.Op == ir.OpElement {
		place = place.Args[0]
	}
	if place.Op != ir.OpConvert || place.Type.Kind != ir.Pointer {
		return false
	}
	from := place.Args[0].Type
	return from.Kind == ir.Pointer && from.Elem.IsOverlaid()
}

// addLeavingUnions adds what v lets other code reach of a union: a member whose address it keeps, or through the pointers that it loads.
func (p punnedTypes) addLeavingUnions(v *ir.Inst) {
	for i, arg := range v.Args {
		switch {
		case arg.Type.Kind != ir.Pointer || !isInUnion(arg):
		case v.Op == ir.OpLoad:
			if !v.Type.IsNumeric() {
				p.addPointees(v.Type)
			}
		case i > 0 || v.Op != ir.OpStore && !isInUnion(v):
			p.add(arg.Type.Elem)
		}
	}
}

// addShared adds what C may give another type: whatever it returns, or stores a pointer to. C text is compiled along with
// the program, so it may also reach all that it is passed under types of its own.
func (p punnedTypes) addShared(f *ir.Func) {
	p.addPointees(f.Sig.Result)
	for _, param := range f.Sig.Params {
		if t := param.Type; f.Text != nil {
			p.addPointees(t)
		} else if t.Kind == ir.Pointer && t.Elem.Kind == ir.Pointer {
			p.addPointees(t.Elem)
		}
	}
}
