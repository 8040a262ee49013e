package storage

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
)

// A slot is where values of one source type meet: a result, a loop's parameter or a Select.
type slot struct {
	origin *origin
	// holdsTokens says that the values are pointers, and that one of them is no address.
	holdsTokens bool
}

// admit prepares a slot for a value, and reports whether that has changed its type.
func (t *translator) admit(s *slot, v value, typ *ir.Type) bool {
	if s.holdsTokens || typ.Kind != ir.Pointer || t.isAddress(v, typ) {
		return false
	}
	s.holdsTokens = true
	return true
}

// feed gives v as a slot holds it.
func (t *translator) feed(s *slot, v value, typ *ir.Type) *ir.Inst {
	switch {
	case s.holdsTokens:
		v = t.token(v, typ)
	case typ.Kind == ir.Pointer:
		return t.pointer(v, typ)
	default:
		v = t.runtime(v, typ)
	}
	s.origin = t.join(s.origin, v.origin)
	return v.inst
}

func (t *translator) slotType(s slot, typ *ir.Type) *ir.Type {
	switch {
	case s.holdsTokens:
		return t.tokenType()
	case typ.Kind == ir.Pointer:
		return t.addressType(typ)
	}
	return t.runtimeType(typ)
}

// either copies a Select.
func (t *translator) either(fr *frame, in *ir.Inst) value {
	var s slot
	x, y := fr.arg(in, 1), fr.arg(in, 2)
	t.admit(&s, x, in.Type)
	t.admit(&s, y, in.Type)
	chosen := t.b.Select(fr.arg(in, 0).inst, t.feed(&s, x, in.Type), t.feed(&s, y, in.Type))
	return value{inst: chosen, origin: s.origin}
}

// A merge is a new Block, If, Loop or Switch. Its exits wait until all are known, and with them the types of its results.
type merge struct {
	target *ir.Inst
	types  []*ir.Type
	exits  []exit
}

type exit struct {
	region  *ir.Region
	values  []value
	span    source.Span
	inlined *ir.CallSite
}

// leave ends the present region with an exit from m.
func (t *translator) leave(m *merge, values ...value) {
	if len(m.types) == 0 {
		t.b.Exit(m.target)
		return
	}
	m.exits = append(m.exits, exit{t.b.Region, values, t.b.Span, t.b.Inlined})
}

// finish emits the exits from m, and returns its results.
func (t *translator) finish(m *merge) []value {
	if len(m.types) == 0 {
		return nil
	}
	b, slots := t.b, make([]slot, len(m.types))
	for _, e := range m.exits {
		for i := range slots {
			t.admit(&slots[i], e.values[i], m.types[i])
		}
	}
	span, inlined := b.Span, b.Inlined
	args := make([]*ir.Inst, len(slots))
	for _, e := range m.exits {
		b.Span, b.Inlined = e.span, e.inlined
		b.In(e.region, func() {
			for i := range slots {
				args[i] = t.feed(&slots[i], e.values[i], m.types[i])
			}
			b.Exit(m.target, args...)
		})
	}
	b.Span, b.Inlined = span, inlined
	results := make([]value, len(slots))
	for i, s := range slots {
		if len(m.exits) == 0 {
			s.origin = t.absent()
		}
		results[i] = value{inst: b.AddResult(m.target, t.slotType(s, m.types[i])), origin: s.origin}
	}
	return results
}

// newMerge returns one that gives a value of type typ, unless that is Void.
func newMerge(target *ir.Inst, typ *ir.Type) *merge {
	if typ.Kind == ir.Void {
		return &merge{target: target}
	}
	return &merge{target: target, types: []*ir.Type{typ}}
}

// result finishes what newMerge has made.
func (t *translator) result(m *merge) value {
	if results := t.finish(m); results != nil {
		return results[0]
	}
	return value{}
}

// structure copies a Block, If, Loop or Switch.
func (t *translator) structure(fr *frame, in *ir.Inst) {
	b := t.b
	var args []*ir.Inst
	if in.Op == ir.OpLoop {
		if fr.loops[in.ID] == nil && len(in.Args) > 0 {
			lazy.Put(&fr.loops, in.ID, make([]slot, len(in.Args)))
		}
		args, _ = t.feedLoop(fr, in, in)
		t.loopDepth++
		defer func() { t.loopDepth-- }()
	} else if len(in.Args) > 0 {
		args = []*ir.Inst{fr.arg(in, 0).inst}
	}
	if in.Op == ir.OpSwitch && !t.isInSwitch {
		t.isInSwitch = true
		defer func() { t.isInSwitch = false }()
	}
	m := &merge{target: b.Emit(in.Op, in.Type, args...)}
	m.target.Flags, m.target.Imm = in.Flags, in.Imm
	for _, r := range in.Results() {
		m.types = append(m.types, r.Type)
	}
	lazy.Put(&fr.merges, in.ID, m)
	for _, r := range in.Regions() {
		region := m.target.AddRegion(r.Cases...)
		for i, param := range r.Params {
			fr.values[param.ID] = value{inst: b.AddParam(region, args[i].Type), origin: fr.loops[in.ID][i].origin}
		}
		b.In(region, func() { t.insts(fr, r.Insts) })
	}
	b.StandAt(m.target)
	for i, v := range t.finish(m) {
		fr.values[in.Results()[i].ID] = v
	}
}

// feedLoop gives the operands of a Loop or of a Continue, and reports whether the loop has learned something from them.
func (t *translator) feedLoop(fr *frame, loop, in *ir.Inst) (args []*ir.Inst, isNews bool) {
	for i, arg := range in.Args {
		s := &fr.loops[loop.ID][i]
		before := *s
		t.admit(s, fr.arg(in, i), arg.Type)
		args = append(args, t.feed(s, fr.arg(in, i), arg.Type))
		isNews = isNews || *s != before
	}
	return args, isNews
}

func (t *translator) jump(fr *frame, in *ir.Inst) {
	if in.Op == ir.OpContinue {
		args, isNews := t.feedLoop(fr, in.Target, in)
		t.mustRepeat = t.mustRepeat || isNews
		t.b.Continue(fr.merges[in.Target.ID].target, args...)
		return
	}
	values := make([]value, len(in.Args))
	for i := range values {
		values[i] = fr.arg(in, i)
	}
	switch {
	case in.Op == ir.OpExit:
		t.leave(fr.merges[in.Target.ID], values...)
	case fr.returns != nil:
		t.leave(fr.returns, values...)
	case len(values) == 0:
		t.b.Return(nil)
	default:
		v := t.runtime(values[0], in.Args[0].Type)
		t.instance.result = t.join(t.instance.result, v.origin)
		t.b.Return(v.inst)
	}
}
