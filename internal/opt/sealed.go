package opt

import "github.com/slango-lang/slango/internal/ir"

// sealedFields knows the structs whose numbers and pointers are reached only by naming their fields: nowhere in the
// module is the address of one kept, or a pointer to the struct cast. So writing an element of a list leaves its count alone.
type sealedFields struct {
	exposed map[*ir.Type]bool
	// walked holds the types whose parts are all exposed, and forged those whose pointees are too.
	walked, forged map[*ir.Type]bool
}

func findSealedFields(m *ir.Module) *sealedFields {
	s := &sealedFields{exposed: map[*ir.Type]bool{}, walked: map[*ir.Type]bool{}, forged: map[*ir.Type]bool{}}
	for _, f := range m.Funcs {
		if f.Symbol != "" || f.Body == nil {
			s.forgeSignature(f.Sig)
		}
		if f.Body != nil {
			s.scan(f)
		}
	}
	return s
}

// around returns the sealed field that a place is, or is an element of; or nil. A nil receiver knows of none.
func (s *sealedFields) around(place *ir.Inst) *ir.Field {
	field := fieldAround(place)
	if s == nil || field == nil || s.exposed[field.Args[0].Type.Elem] {
		return nil
	}
	return &field.Args[0].Type.Elem.Fields[field.Imm]
}

func fieldAround(place *ir.Inst) *ir.Inst {
	for place.Op != ir.OpField {
		if !place.IsProjection() {
			return nil
		}
		place = place.Args[0]
	}
	return place
}

func (s *sealedFields) scan(f *ir.Func) {
	uses := make([]int32, f.InstCount) // other than to move or free the bytes pointed to
	var casts []*ir.Inst
	for in := range f.Body.All() {
		if in.Op == ir.OpConvert || in.Op == ir.OpBitcast {
			casts = append(casts, in)
		}
		for i, arg := range in.Args {
			if !handlesStorage(in) {
				uses[arg.ID]++
			}
			if arg.Type.Kind == ir.Pointer && !onlyAccesses(in, i) {
				s.keepAddress(arg, in)
			}
		}
	}
	for _, cast := range casts {
		from := cast.Args[0]
		if uses[cast.ID] > 0 && (!from.IsAllocation() || uses[from.ID] > 1) {
			s.forgePointees(from.Type)
			s.forgePointees(cast.Type)
		}
	}
}

// keepAddress notes that user may keep the address of a place. That of an inner struct leads to no number
// but by naming a field again, unless it is cast. Plain data may be walked as if it were an array, from one field to all around it.
func (s *sealedFields) keepAddress(place, user *ir.Inst) {
	field := fieldAround(place)
	if field == nil || place.Type.Elem.Kind == ir.Struct && user.Op != ir.OpConvert {
		return
	}
	s.exposed[field.Args[0].Type.Elem] = true
	for place.IsProjection() && !place.Args[0].Type.Elem.Owned {
		place = place.Args[0]
	}
	s.exposeParts(place.Type.Elem)
}

// exposeParts exposes a plain type and the structs that lie in its own bytes.
func (s *sealedFields) exposeParts(t *ir.Type) {
	if t.Owned || s.walked[t] {
		return
	}
	s.walked[t], s.exposed[t] = true, true
	if t.Kind == ir.Array {
		s.exposeParts(t.Elem)
	}
	for _, field := range t.Fields {
		s.exposeParts(field.Type)
	}
}

func handlesStorage(in *ir.Inst) bool {
	p := ir.Primitive(in.Imm)
	return in.Op == ir.OpRuntime && (p == ir.Reallocate || p == ir.Deallocate || p == ir.FreeObject || p == ir.MoveBytes)
}

func (s *sealedFields) forgeSignature(sig *ir.Signature) {
	s.forgePointees(sig.Result)
	for _, p := range sig.Params {
		s.forgePointees(p.Type)
	}
}

// forgePointees exposes all that can be reached through a value of type t.
func (s *sealedFields) forgePointees(t *ir.Type) {
	if t.IsNumeric() || s.forged[t] {
		return
	}
	s.forged[t], s.exposed[t] = true, true
	if t.Sig != nil {
		s.forgeSignature(t.Sig)
	}
	if t.Elem != nil {
		s.forgePointees(t.Elem)
	}
	for _, field := range t.Fields {
		s.forgePointees(field.Type)
	}
}
