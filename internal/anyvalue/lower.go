package anyvalue

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

type pass struct {
	m     *ir.Module
	b     *ir.Builder
	sink  *diag.Sink
	sizes Sizes

	rowMajor bool
	// cases are the Fields that each union had.
	cases   map[*ir.Type][]ir.Field
	helpers map[helperKey]*ir.Func
	// hasNone says which types do not start as zero bytes, because they hold an optional box.
	hasNone map[*ir.Type]bool
	// packed marks the places of the current function that lie in the words of a box, and so have no address.
	packed map[*ir.Inst]bool
}

// Lower takes plain IR, removes each Repack, and makes each union that has a Wire that struct.
// What a box holds is unpacked for each instruction that uses it, and packed again if that may change it:
//
//	%p = payload 1 %box        %t = var; store %t, (call @unpack (load (field words %box)))
//	call @f %p                 call @f %t; store (field words %box), (call @pack (load %t))
func Lower(m *ir.Module, options *shader.Options, sink *diag.Sink) {
	p := &pass{
		m: m, b: ir.NewBuilder(m, nil), sink: sink, sizes: Sizes{}, rowMajor: options.RowMajor,
		cases: map[*ir.Type][]ir.Field{}, helpers: map[helperKey]*ir.Func{}, hasNone: map[*ir.Type]bool{}, packed: map[*ir.Inst]bool{},
	}
	for _, t := range m.Types.Named {
		if t.Wire != nil {
			p.cases[t], t.Kind, t.Fields = t.Fields, ir.Struct, t.Wire.Fields
		}
	}
	for _, f := range slices.Clone(m.Funcs) {
		if len(p.cases) > 0 || f.Has(ir.OpRepack) {
			clear(p.packed)
			p.b.Rewrite(f, p.lower)
		}
	}
	for _, g := range m.Globals {
		if g.Space == ir.Static && p.startsWithNone(g.Type) {
			first := p.filledIn(g.Type, g.Init)
			g.Init = &first
		}
	}
	for t := range p.cases {
		t.Wire = nil
	}
}

func (p *pass) lower(in *ir.Inst) *ir.Inst {
	if in.Op == ir.OpPayload && in.Args[0].Type.Elem.Wire != nil && !isBox(in.Args[0].Type.Elem) {
		in.Op = ir.OpField
	}
	if in.IsProjection() && (p.packed[in.Args[0]] || in.Op == ir.OpPayload && isBox(in.Args[0].Type.Elem)) {
		p.packed[in] = true
		return nil
	}
	var writeBacks []func()
	for i, arg := range in.Args {
		if p.packed[arg] {
			p.requireBriefUse(in, i)
			var later []func()
			if in.Args[i] = p.unpacked(arg, &later); changes(in, i) {
				writeBacks = append(writeBacks, later...)
			}
		}
	}
	out := p.lowerOperation(in)
	if len(writeBacks) == 0 {
		return out
	}
	if out == in {
		p.b.Append(in)
		out = nil
	}
	for _, writeBack := range slices.Backward(writeBacks) {
		writeBack()
	}
	return out
}

func changes(in *ir.Inst, i int) bool {
	return in.Passes(i) >= ir.ByInOut || i == 0 && (in.Op == ir.OpStore || in.Op == ir.OpRepack)
}

// requireBriefUse reports an instruction that would keep the address of the copy that stands in for its operand i.
func (p *pass) requireBriefUse(in *ir.Inst, i int) {
	isBrief := in.Op == ir.OpRepack || i == 0 && (in.Op == ir.OpLoad || in.Op == ir.OpStore || in.Op == ir.OpTag)
	if in.IsCall() {
		sig, _ := in.Callee()
		isBrief = !sig.Lends
	}
	if !isBrief {
		p.sink.Errorf(diag.RefAccessorWithInterfaceTypeInDynamicDispatch, p.b.Func.Blame(in),
			"what this interface-typed value holds is packed for the host, so it has no address to lend").
			Helpf("use 'get' and 'set' accessors instead of 'ref'")
	}
}

// unpacked gives a place with an address that holds the same as place, and adds what packs it again, outermost first.
func (p *pass) unpacked(place *ir.Inst, later *[]func()) *ir.Inst {
	if !p.packed[place] {
		return place
	}
	b, base, i := p.b, p.unpacked(place.Args[0], later), int(place.Imm)
	box := base.Type.Elem
	if place.Op != ir.OpPayload || !isBox(box) {
		part := b.Emit(place.Op, place.Type, place.Args...)
		part.Args[0], part.Imm = base, place.Imm
		return part
	}
	words, standIn := b.Field(base, wordsField), b.Var(place.Type.Elem, "")
	b.Store(standIn, b.Call(p.unpacker(box, i), b.Load(words)))
	*later = append(*later, func() { b.Store(words, b.Call(p.packerOf(box, i), b.Load(standIn))) })
	return standIn
}

func (p *pass) lowerOperation(in *ir.Inst) *ir.Inst {
	b := p.b
	switch {
	case in.Op == ir.OpRepack:
		packer := p.packer(b)
		b.Store(in.Args[0], packer.unpack(in.Args[0].Type.Elem, packer.pack(b.Load(in.Args[1]))))
		return nil
	case in.Op == ir.OpZero:
		if p.startsWithNone(in.Type) {
			none := p.filledIn(in.Type, nil)
			return b.Constant(in.Type, &none)
		}
	case in.Op == ir.OpPack && in.Type.Wire != nil:
		return p.wrap(in.Type, int(in.Imm), in.Args[0])
	case in.Op == ir.OpTag && in.Args[0].Type.Elem.Wire != nil:
		return p.tag(in.Args[0])
	}
	return in
}

func (p *pass) packer(b *ir.Builder) *packer {
	return &packer{b: b, sizes: p.sizes, rowMajor: p.rowMajor}
}

func (p *pass) wrap(t *ir.Type, i int, x *ir.Inst) *ir.Inst {
	b := p.b
	switch {
	case isOptionalBox(t):
		return b.Make(t, x)
	case !isBox(t):
		return b.Make(t, x, b.Bool(true))
	}
	pair := t.Fields[idField].Type
	id := b.Make(pair, b.Int(scalar.Uint32, int64(p.cases[t][i].ID)), b.Int(scalar.Uint32, 0))
	return b.Make(t, b.Zero(pair), id, b.Call(p.packerOf(t, i), x))
}

func (p *pass) tag(place *ir.Inst) *ir.Inst {
	b, t, word := p.b, place.Type.Elem, p.b.Types.Scalar(scalar.Uint32)
	id := func(box *ir.Inst) *ir.Inst { return b.Extract(b.Load(b.Field(box, idField)), 0) }
	switch {
	case isBox(t):
		return b.Call(p.tagger(t), id(place))
	case isOptionalBox(t):
		return b.Convert(word, b.Binary(scalar.Ne, id(b.Field(place, valueField)), b.Int(scalar.Uint32, noID)))
	}
	return b.Convert(word, b.Load(b.Field(place, flagField)))
}

type helperKey struct {
	verb string
	box  *ir.Type
	held *ir.Type
}

// helper returns a function of one parameter, which it defines on first demand.
func (p *pass) helper(key helperKey, name string, from, to *ir.Type, body func(b *ir.Builder, x *ir.Inst)) *ir.Func {
	if p.helpers[key] == nil {
		sig := &ir.Signature{Params: []ir.Param{{Type: from}}, Result: to}
		f, b := p.m.NewFunc(key.verb+"<"+name+">", sig, p.b.Span), ir.NewBuilder(p.m, nil)
		f.Stage, f.Builtin, p.helpers[key] = p.b.Func.Stage, true, f
		body(b, b.Begin(f)[0])
	}
	return p.helpers[key]
}

func (p *pass) packerOf(box *ir.Type, i int) *ir.Func {
	held, words := p.cases[box][i], box.Fields[wordsField].Type
	return p.helper(helperKey{"pack", box, held.Type}, box.Name+", "+held.Name, held.Type, words, func(b *ir.Builder, x *ir.Inst) {
		packer := p.packer(b)
		b.Return(packer.unpack(words, packer.pack(x)))
	})
}

func (p *pass) unpacker(box *ir.Type, i int) *ir.Func {
	held, words := p.cases[box][i], box.Fields[wordsField].Type
	return p.helper(helperKey{"unpack", box, held.Type}, box.Name+", "+held.Name, words, held.Type, func(b *ir.Builder, x *ir.Inst) {
		packer := p.packer(b)
		b.Return(packer.unpack(held.Type, packer.pack(x)))
	})
}

// tagger returns the function that gives the tag for an id. As in slangc, an unknown id counts as one of the types.
func (p *pass) tagger(box *ir.Type) *ir.Func {
	word, cases := p.m.Types.Scalar(scalar.Uint32), p.cases[box]
	return p.helper(helperKey{verb: "tag", box: box}, box.Name, word, word, func(b *ir.Builder, id *ir.Inst) {
		fallback := len(cases) - 1
		for i, c := range cases {
			if c.ID > cases[fallback].ID {
				fallback = i
			}
		}
		choice := b.Switch(id, word)
		give := func(r *ir.Region, i int) { b.In(r, func() { b.Exit(choice, b.Int(scalar.Uint32, int64(i+1))) }) }
		seen := map[uint32]bool{}
		for i, c := range cases {
			if i != fallback && !seen[c.ID] {
				give(choice.AddRegion(uint64(c.ID)), i)
			}
			seen[c.ID] = true
		}
		give(choice.AddRegion(), fallback)
		b.Return(choice.Results()[0])
	})
}
