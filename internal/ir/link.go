package ir

import (
	"slices"
)

// Absorb moves the functions, globals and types of another Legal module for the CPU into m. Their names get a prefix.
func (m *Module) Absorb(other *Module, prefix string) {
	moved := map[*Type]*Type{nil: nil}
	var move func(t *Type) *Type
	signature := func(sig *Signature) *Signature {
		own := *sig
		own.Params, own.Result, own.Throws = slices.Clone(sig.Params), move(sig.Result), move(sig.Throws)
		for i, param := range own.Params {
			own.Params[i].Type = move(param.Type)
		}
		return &own
	}
	move = func(t *Type) *Type {
		if own, ok := moved[t]; ok {
			return own
		}
		switch ts := &m.Types; {
		case t.Kind == Void:
			moved[t] = ts.Void()
		case t.Kind == Scalar:
			moved[t] = ts.Scalar(t.Scalar)
		case t.IsSequence():
			moved[t] = ts.sequence(t.Kind, move(t.Elem), t.Len, t.Stride)
		case t.Kind == Pointer:
			moved[t] = ts.HostPointer(move(t.Elem), t.Rules)
		case t.Kind == Function:
			moved[t] = ts.Function(signature(t.Sig))
		default:
			own := ts.NewNamed(t.Kind, "")
			*own, moved[t] = *t, own
			own.Name, own.pointer, own.Fields, own.Tangent = prefix+t.Name, nil, slices.Clone(t.Fields), nil
			own.Wire = move(t.Wire)
			for i, field := range own.Fields {
				own.Fields[i].Type = move(field.Type)
			}
		}
		return moved[t]
	}
	retype := func(values []*Inst) {
		for _, v := range values {
			v.Type = move(v.Type)
		}
	}
	var region func(r *Region)
	region = func(r *Region) {
		retype(r.Params)
		retype(r.Insts)
		for _, in := range r.Insts {
			retype(in.Results())
			for _, child := range in.Regions() {
				region(child)
			}
		}
	}
	for _, f := range other.Funcs {
		if f.Name, f.Sig = prefix+f.Name, signature(f.Sig); f.Body != nil {
			region(f.Body)
		}
	}
	for _, g := range other.Globals {
		g.Name, g.Type = prefix+g.Name, move(g.Type)
	}
	for _, text := range other.Preludes {
		if !slices.Contains(m.Preludes, text) {
			m.Preludes = append(m.Preludes, text)
		}
	}
	m.Funcs, m.Globals = append(m.Funcs, other.Funcs...), append(m.Globals, other.Globals...)
}
