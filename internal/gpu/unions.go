package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/scalar"
)

const (
	// maxOverlaid bounds the bytes of a case that shares words with others.
	maxOverlaid = 1024
	// maxListedFields bounds the struct that a case is packed into by listing every field, as the optimizer would anyway.
	maxListedFields = 256
)

// The first fields of the struct that a union becomes.
const (
	tagField = iota
	wordsField
)

// LowerUnions makes each union a struct: its tag, the words that several of its cases share so that it takes few registers,
// and a field for each other case that has any bytes. A case can share if it is only numbers, and no code needs the address of a part of it.
func LowerUnions(m *ir.Module) {
	u := unions{plans: map[*ir.Type]*unionPlan{}, parts: map[*ir.Inst]casePart{}}
	for _, t := range m.Types.Named {
		if t.Kind == ir.Union {
			u.plans[t] = newUnionPlan(t)
		}
	}
	if len(u.plans) == 0 {
		return
	}
	for _, f := range m.Funcs {
		u.findParts(f)
	}
	for _, t := range m.Types.Named {
		if plan := u.plans[t]; plan != nil {
			plan.makeStruct(&m.Types, t)
		}
	}
	m.Types.ForgetLayouts()
	legalize.Rewrite(m, u.lower)
}

type unions struct {
	plans map[*ir.Type]*unionPlan
	parts map[*ir.Inst]casePart
}

type unionPlan struct {
	shares []bool // by case
	fields []int  // by case; tagField for those that share
}

// A casePart is a place at a fixed offset in a case.
type casePart struct {
	plan    *unionPlan
	payload *ir.Inst
	index   uint64 // of the case, which payload loses when it becomes a Field
	offset  int64
}

func (p casePart) isShared() bool { return p.plan != nil && p.plan.shares[p.index] }

func newUnionPlan(t *ir.Type) *unionPlan {
	plan := &unionPlan{shares: make([]bool, len(t.Fields)), fields: make([]int, len(t.Fields))}
	for i, c := range t.Fields {
		plan.shares[i] = c.Type.Size() <= maxOverlaid && hasBytes(c.Type, false)
	}
	return plan
}

func (u *unions) findParts(f *ir.Func) {
	for in := range f.Body.All() {
		if in.Op == ir.OpPayload {
			u.parts[in] = casePart{plan: u.plans[in.Args[0].Type.Elem], payload: in, index: in.Imm}
		}
		for i, arg := range in.Args {
			if arg.IsProjection() && u.parts[arg].isShared() && !u.follow(in, i, u.parts[arg]) {
				u.parts[arg].plan.shares[u.parts[arg].index] = false
			}
		}
	}
}

// follow reports whether in can do without the address of p, its operand i.
func (u *unions) follow(in *ir.Inst, i int, p casePart) bool {
	switch t := in.Args[i].Type.Elem; {
	case in.Op == ir.OpField:
		p.offset += t.Offset(int(in.Imm))
	case in.Op == ir.OpElement && in.Args[1].Op == ir.OpConst && in.Args[1].Imm < uint64(t.Len):
		p.offset += t.Offset(int(in.Args[1].Imm))
	case in.Op == ir.OpCall:
		return in.Passes(i) != ir.ByValue && (in.Type.Kind == ir.Void || hasBytes(in.Type, false))
	default:
		return i == 0 && (in.Op == ir.OpLoad || in.Op == ir.OpStore)
	}
	u.parts[in] = p
	return true
}

func (plan *unionPlan) makeStruct(ts *ir.Types, t *ir.Type) {
	var size, sharers int64
	for i, c := range t.Fields {
		if plan.shares[i] && c.Type.Size() > 0 {
			size, sharers = max(size, c.Type.Size()), sharers+1
		}
	}
	word := ts.Scalar(scalar.Uint32)
	fields := []ir.Field{tagField: {Name: "tag", Type: word}}
	if sharers > 1 {
		fields = append(fields, ir.Field{Name: "words", Type: ts.Array(word, int(ir.AlignUp(size, wordSize)/wordSize))})
	}
	for i, c := range t.Fields {
		if plan.shares[i] = plan.shares[i] && (sharers > 1 || c.Type.Size() == 0); !plan.shares[i] {
			plan.fields[i], fields = len(fields), append(fields, c)
		}
	}
	t.Kind, t.Fields, t.Nullable = ir.Struct, fields, false
}

func (u *unions) lower(b *ir.Builder, in *ir.Inst) *ir.Inst {
	isShared := func(x *ir.Inst) bool { return x.IsProjection() && u.parts[x].isShared() }
	switch {
	case in.Op == ir.OpPack:
		return u.plans[in.Type].pack(b, in)
	case in.Op == ir.OpTag:
		return b.Load(b.Field(in.Args[0], tagField))
	case isShared(in):
		return nil
	case in.Op == ir.OpPayload:
		in.Op, in.Imm = ir.OpField, uint64(u.parts[in].plan.fields[in.Imm])
		delete(u.parts, in)
	case !slices.ContainsFunc(in.Args, isShared):
	case in.Op == ir.OpLoad:
		return u.load(b, in.Args[0])
	case in.Op == ir.OpStore:
		u.store(b, in.Args[0], in.Args[1])
		return nil
	default:
		return u.call(b, in, isShared)
	}
	return in
}

func (plan *unionPlan) pack(b *ir.Builder, in *ir.Inst) *ir.Inst {
	tag, field, payload := b.Int(scalar.Uint32, int64(in.Imm)+1), plan.fields[in.Imm], in.Args[0]
	if plan.shares[in.Imm] && payload.Type.Size() > 0 {
		field, payload = wordsField, reinterpret(b, in.Type.Part(wordsField), payload)
	}
	if in.Type.Parts() > maxListedFields {
		place := b.Var(in.Type, "")
		b.Store(place, b.Zero(in.Type))
		if b.Store(b.Field(place, tagField), tag); field != tagField {
			b.Store(b.Field(place, field), payload)
		}
		return b.Load(place)
	}
	return b.MakeEach(in.Type, func(i int) *ir.Inst {
		switch i {
		case tagField:
			return tag
		case field:
			return payload
		}
		return b.Zero(in.Type.Part(i))
	})
}

func (u *unions) wordsOf(b *ir.Builder, place *ir.Inst) words {
	return wordsIn(b, b.Field(u.parts[place].payload.Args[0], wordsField))
}

func (u *unions) load(b *ir.Builder, place *ir.Inst) *ir.Inst {
	if place.Type.Elem.Size() == 0 {
		return b.Zero(place.Type.Elem)
	}
	return u.wordsOf(b, place).read(u.parts[place].offset, place.Type.Elem)
}

func (u *unions) store(b *ir.Builder, place, x *ir.Inst) {
	if x.Type.Size() > 0 {
		u.wordsOf(b, place).write(u.parts[place].offset, x)
	}
}

// call passes a copy of each shared place, and afterwards writes back those that may have changed.
func (u *unions) call(b *ir.Builder, in *ir.Inst, isShared func(*ir.Inst) bool) *ir.Inst {
	args := slices.Clone(in.Args)
	for i, place := range in.Args {
		if isShared(place) {
			args[i] = b.Var(place.Type.Elem, "")
			b.Store(args[i], u.load(b, place))
		}
	}
	result := b.Call(in.Func, args...)
	for i, place := range in.Args {
		if isShared(place) && in.Passes(i) != ir.ByBorrow {
			u.store(b, place, b.Load(args[i]))
		}
	}
	return result
}
