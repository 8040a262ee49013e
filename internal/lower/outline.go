package lower

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"sort"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/outline"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Outlinable is a checked program that can list the cases of its enums.
type Outlinable interface {
	typed.Shaders
	EnumCases(enum *types.Type) iter.Seq2[string, int64]
}

// Outlined is Program, with an outline of the module unless there are errors.
func Outlined(p Outlinable, sink *diag.Sink) (*ir.Module, *outline.Program) {
	o := outliner{source: p, types: map[*types.Type]*outline.Type{}}
	m := lower(p, nil, sink, func(l *lowerer) []*instance {
		o.lowerer = l
		return l.programRoots()
	})
	if sink.Errors() > 0 {
		return m, nil
	}
	return m, o.program()
}

// outliner reads what a lowerer has left. It makes no types, since the module is complete.
type outliner struct {
	*lowerer
	source Outlinable
	types  map[*types.Type]*outline.Type
}

func (o *outliner) program() *outline.Program {
	p := &outline.Program{}
	for _, f := range o.mod.Funcs {
		if in := o.byFunc[f]; in != nil && in.key.role == callable && !in.builtin && f.Body != nil {
			if body := o.prog.Body(in.key.ref.Decl); body != nil && body.Body.Span().Start != 0 {
				p.Funcs = append(p.Funcs, o.function(in, body))
			}
		}
	}
	byName := func(a, b *global) int { return cmp.Compare(a.ir.Name, b.ir.Name) }
	for _, g := range slices.SortedFunc(maps.Values(o.globals), byName) {
		name := g.ref.String()
		if g.ref.Decl.Is(types.LocalStatic) {
			name = g.ref.Decl.Name
		}
		if !g.ref.Decl.Is(types.Builtin) {
			p.Globals = append(p.Globals, outline.Global{IR: g.ir, Name: name, Type: o.typ(g.typ)})
		}
	}
	return p
}

func (o *outliner) function(in *instance, body *typed.Func) *outline.Func {
	ref := in.key.ref
	f := &outline.Func{IR: in.fn, Name: ref.String(), Short: ref.Decl.Name, Signature: o.callOf(in.proto, in.fn.Sig), Body: body.Body.Span()}
	for i, param := range in.fn.Body.Params[:len(f.Params)] {
		f.Params[i].Name = param.Text()
	}
	add := func(local *typed.Local, after source.Pos, scope source.Span, isParam bool) {
		if local == nil || local.Name == "" {
			return
		}
		t, _ := o.table.Subst(local.Type, types.Subst{Args: ref.Args()}).Undirected()
		scope.Start = after
		f.Locals = append(f.Locals, outline.Local{Name: local.Name, Span: local.Span, Scope: scope, Type: o.typ(t), IsParam: isParam})
	}
	for _, param := range append([]*typed.Local{body.This}, body.Params...) {
		add(param, f.Body.Start, f.Body, true)
	}
	declare := func(list []typed.Stmt, scope source.Span) {
		for _, s := range list {
			switch s := s.(type) {
			case *typed.Declare:
				add(s.Local, s.Span().End, scope, false)
			case *typed.Alias:
				add(s.Local, s.Span().End, scope, false)
			}
		}
	}
	clauses := map[*typed.Block]source.Span{}
	typed.Walk(body.Body, func(part typed.Part) bool {
		switch s := part.(type) {
		case *typed.Block:
			declare(s.Stmts, cmp.Or(clauses[s], s.Span()))
		case *typed.Switch:
			for _, c := range s.Clauses {
				clauses[c.Body] = s.Span()
			}
		case *typed.If:
			add(s.Binding, s.Then.Span().Start, s.Then.Span(), false)
		case *typed.Catch:
			add(s.Error, s.Handler.Span().Start, s.Handler.Span(), false)
		case *typed.StaticFor:
			add(s.Local, s.Body.Span().Start, s.Body.Span(), false)
		}
		return true
	})
	sort.SliceStable(f.Locals, func(i, j int) bool { return f.Locals[i].Scope.Start < f.Locals[j].Scope.Start })
	return f
}

func (o *outliner) callOf(proto *prototype, sig *ir.Signature) outline.Signature {
	call := outline.Signature{Result: o.typ(proto.result), Throws: sig.Throws != nil, Variadic: sig.Fixed > 0}
	for i, param := range proto.params[:min(len(proto.params), len(sig.Params))] {
		t := o.typ(param.typ)
		if passed := sig.Params[i]; passed.Convention >= ir.ByBorrow {
			t = pointerTo(t, passed.Convention == ir.ByBorrow)
		}
		call.Params = append(call.Params, outline.Field{Type: t})
	}
	return call
}

func pointerTo(elem *outline.Type, readOnly bool) *outline.Type {
	return &outline.Type{Kind: outline.Pointer, Name: elem.Name + "*", Size: pointerSize, Align: pointerSize, Elem: elem, ReadOnly: readOnly}
}

func (o *outliner) typ(t *types.Type) *outline.Type {
	t = t.Untupled()
	if known := o.types[t]; known != nil {
		return known
	}
	d := &outline.Type{Kind: outline.Opaque, Name: t.String(), Align: 1}
	o.types[t] = d
	r := o.reprs[t]
	switch {
	case t.Kind == types.Void:
		d.Kind = outline.Void
		return d
	case t.Kind == types.Scalar:
		d.IR = o.mod.Types.Scalar(t.Scalar)
	case r == nil || r.ir == nil:
		return d // no code uses it
	default:
		d.IR = r.ir
	}
	d.Size, d.Align, d.Scalar, d.Len = d.IR.Size(), d.IR.Align(), d.IR.Scalar, d.IR.Len
	d.Owned = d.IR.Owned
	if t.Kind == types.Named && t.Decl.Is(types.Builtin) {
		d.Generic = t.Decl.Name
	}
	o.shape(d, t, r)
	return d
}

func (o *outliner) shape(d *outline.Type, t *types.Type, r *repr) {
	switch {
	case t.Kind == types.Scalar:
		d.Kind = outline.Scalar
	case isNamed(t, types.EnumDecl):
		d.Kind, d.Unscoped = outline.Enum, o.prog.Annotations(o.table.Ref(t.Decl, t.Args)).Attribute("UnscopedEnum") != nil
		for name, value := range o.source.EnumCases(t) {
			d.Cases = append(d.Cases, outline.Case{Name: name, Value: value})
		}
	case d.Generic == "NativeString":
		d.Kind = outline.Text
	case t.Kind == types.Pointer:
		d.Kind, d.ReadOnly = outline.Pointer, len(t.Args) > 1 && t.Args[1].Int != 0
		d.Elem = o.typ(t.Elem())
	case t.Kind == types.Func:
		d.Kind = outline.Function
		d.Signature = o.callOf(prototypeOfValue(t), d.IR.Sig)
	case t.Kind == types.Array:
		d.Kind = outline.Array
		d.Elem = o.typ(t.Elem())
	case t.Kind == types.Vector:
		d.Kind, d.Elem = outline.Vector, o.typ(t.Elem())
	case t.Kind == types.Matrix:
		row := d.IR.Elem
		d.Kind, d.Elem = outline.Matrix, &outline.Type{Kind: outline.Vector, Size: row.Size(), Align: row.Align(), IR: row, Elem: o.typ(t.Elem()), Len: row.Len}
		d.Elem.Name = t.Elem().String() + strconv.Itoa(row.Len)
	case d.IR.Nullable:
		d.Kind = outline.Pointer
		d.Elem = o.typ(t.Elem()).Elem
	case t.IsClass():
		storage := d.IR.Storage()
		d.Kind, d.Elem = outline.Pointer, &outline.Type{Kind: outline.Struct, Name: d.Name, Size: storage.Size(), Align: storage.Align(), Owned: true, IR: d.IR}
		d.Elem.Fields = o.fields(r, d.IR.Object(), storage.Offset(ir.StorageFields))
	case isStruct(t):
		d.Kind = outline.Struct
		d.Fields = o.fields(r, d.IR, 0)
	case t.Kind == types.Optional, t.Kind == types.Pack, r.union != nil:
		o.parts(d, r)
	}
}

func (o *outliner) fields(r *repr, stored *ir.Type, start int64) (list []outline.Field) {
	for i, field := range r.fields[:min(len(r.fields), len(r.slots))] {
		if s := r.slots[i]; s.index != noSlot {
			f := outline.Field{Name: field.Decl.Name, Type: o.typ(field.Type), Offset: start + stored.Offset(s.index), Shift: s.offset, Bits: s.width}
			if f.Unit = f.Type.Size; stored.C == nil {
				f.Unit = stored.Fields[s.index].Type.Size()
			}
			if field.Decl.Kind == types.FieldDecl && o.prog.Annotations(o.table.Ref(field.Decl, r.typ.Args)).Has(syntax.AnonymousModifier) {
				f.Name = ""
			}
			list = append(list, f)
		}
	}
	return list
}

// parts describes what has the very fields of its IR type: a tuple, an Optional or an interface-typed value.
func (o *outliner) parts(d *outline.Type, r *repr) {
	if d.Kind = outline.Struct; d.IR.Kind == ir.Union {
		d.Kind = outline.Variant
	}
	parts := append(slices.Clone(r.parts), o.boolType())
	if r.union != nil {
		parts = r.union.cases
	}
	for i, field := range d.IR.Fields[:min(len(parts), len(d.IR.Fields))] {
		d.Fields = append(d.Fields, outline.Field{Name: field.Name, Type: o.typ(parts[i]), Offset: d.IR.Offset(i)})
	}
}

// showValue keeps a local that is a plain value in a variable too, where a debugger can find it.
func (f *function) showValue(local *typed.Local, t *types.Type, v *ir.Inst) {
	if f.options.Debug < 2 || f.options.Obfuscate || f.isForGPU() && !v.Type.IsNumbers() || f.inst.builtin || local.Name == "" || v.Op == ir.OpParam && v.Span == local.Span {
		return
	}
	f.irType(t) // which the outline looks up
	shown := f.b.Var(v.Type, local.Name)
	shown.Span = cmp.Or(local.Span, shown.Span)
	f.b.Store(shown, v)
}
