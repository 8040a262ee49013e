package storage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
)

// A value is what an instruction has become: one that computes it, or a place.
type value struct {
	inst   *ir.Inst
	origin *origin
	// place is where a pointer leads. With isDeferred it is immutable and holds the value, which is yet to be loaded.
	place
	isDeferred bool
}

// A translator makes one copy of the body of an instance.
type translator struct {
	*pass
	b        *ir.Builder
	instance *instance
	// hoisted collects the variables that go at the start of the function.
	hoisted   ir.Region
	loopDepth int
	// isInSwitch says that the code may be for a case of an interface-typed value which that never holds.
	isInSwitch bool
	// mustRepeat says that the copy rests on something since found untrue, of a local variable or a loop.
	mustRepeat bool
}

// A frame is a function's body within an instance: its own, or that of a call which is inlined.
// It outlives each copy, and keeps what that has learned for the next.
type frame struct {
	original *original
	caller   *frame
	site     *ir.CallSite
	// These are by the ID of an instruction.
	values    []value
	variables map[int32]*route
	loops     map[int32][]slot
	inlined   map[int32]*frame
	merges    map[int32]*merge
	// returns is nil if a Return leaves the instance.
	returns *merge
}

func newFrame(s *original) *frame { return &frame{original: s, values: make([]value, s.f.InstCount)} }

func (fr *frame) arg(in *ir.Inst, i int) value { return fr.values[in.Args[i].ID] }

// within returns the chain of calls that an instruction of the frame has in the instance.
func (fr *frame) within(s *ir.CallSite) *ir.CallSite {
	switch {
	case s == nil:
		return fr.site
	case fr.site == nil:
		return s
	}
	return &ir.CallSite{Callee: s.Callee, Builtin: s.Builtin, Span: s.Span, Inlined: fr.within(s.Inlined)}
}

func (t *translator) insts(fr *frame, list []*ir.Inst) {
	t.budget -= len(list)
	for _, in := range list {
		t.b.Span, t.b.Inlined = in.Span, fr.within(in.Inlined)
		fr.values[in.ID] = t.inst(fr, in)
	}
}

func (t *translator) inst(fr *frame, in *ir.Inst) value {
	switch in.Op {
	case ir.OpVar:
		return t.declare(fr, in)
	case ir.OpGlobal:
		return value{place: place{route: t.route(routeKey{step: atGlobal, global: in.Global, typ: in.Global.Type})}}
	case ir.OpBorrow:
		return fr.arg(in, 0)
	case ir.OpField, ir.OpPayload, ir.OpElement, ir.OpContents:
		return value{place: t.project(fr, in)}
	case ir.OpLoad:
		pl := t.placeOf(fr, in.Args[0])
		if pl.typ != in.Type && t.isReference(in.Type) && pl.isOrdinary() {
			t.errorf(diag.Unsupported, "an array of unknown length can stand for a shader parameter, but not for a variable")
			return t.placeholder(in.Type)
		}
		return t.load(pl, mannerOf(in))
	case ir.OpStore:
		t.store(fr, in)
	case ir.OpTag:
		return t.tag(t.placeOf(fr, in.Args[0]))
	case ir.OpLength:
		if in.Imm == 1 {
			return t.stride(t.placeOf(fr, in.Args[0]))
		}
		return t.length(t.placeOf(fr, in.Args[0]))
	case ir.OpNonUniform:
		return t.markNonUniform(fr, in.Args[0])
	case ir.OpAsm:
		return t.asm(fr, in)
	case ir.OpCall:
		return t.call(fr, in)
	case ir.OpBlock, ir.OpIf, ir.OpSwitch, ir.OpLoop:
		t.structure(fr, in)
	case ir.OpExit, ir.OpContinue, ir.OpReturn:
		t.jump(fr, in)
	default:
		return t.compute(fr, in)
	}
	return value{}
}

func (t *translator) compute(fr *frame, in *ir.Inst) value {
	isAboutAddresses := in.Type.Kind == ir.Pointer || len(in.Args) > 0 && in.Args[0].Type.Kind == ir.Pointer
	switch {
	case in.Op == ir.OpExtract:
		return t.extract(fr.arg(in, 0), in.Args[0].Type, int(in.Imm))
	case in.Op == ir.OpMake:
		return t.assemble(in.Type, func(i int) value { return fr.arg(in, i) })
	case in.Op == ir.OpSelect && !in.Type.IsNumeric():
		return t.either(fr, in)
	case in.Op == ir.OpConvert && isResource(in.Type):
		return value{place: t.stepTo(t.placeOf(fr, in.Args[0]), stepCast, 0, in.Type), isDeferred: true}
	case in.Op == ir.OpOffset:
		return t.offset(fr, in)
	case in.Op == ir.OpConvert && isAboutAddresses:
		return t.convertPointer(fr, in)
	case in.Op == ir.OpBinary && isAboutAddresses:
		return t.comparePointers(fr, in)
	case in.Op == ir.OpBitcast && (!in.Type.IsNumeric() || !in.Args[0].Type.IsNumeric()):
		return t.reinterpret(fr, in)
	}
	return t.copy(fr, in)
}

// copy emits an instruction as it is, on what its operands have become.
func (t *translator) copy(fr *frame, in *ir.Inst) value {
	out := t.b.New(in.Op, t.runtimeType(in.Type), in.Args...)
	out.Flags, out.Imm = in.Flags, in.Imm
	out.SetText(in.Text())
	v := value{inst: out}
	for i, arg := range in.Args {
		x := fr.arg(in, i)
		if x.inst == nil || x.inst.Op != ir.OpString {
			x = t.runtime(x, arg.Type)
		}
		out.Args[i] = x.inst
		switch {
		case in.Op == ir.OpPack && t.traitsOf(in.Type).hasReferences():
			v.origin = t.around(in.Type, int(in.Imm), x.origin, t.absent())
		case x.origin.varies() && in.Type.IsNumeric() && in.Type.Scalar.IsInteger():
			v.origin = x.origin
		}
	}
	switch {
	case in.Op == ir.OpString:
		out.Type = in.Type
	case in.Op == ir.OpFunc:
		out.Func = t.callable(in.Func)
	case in.Op == ir.OpZero && !in.Type.IsNumeric() && !isResource(in.Type) && t.traitsOf(in.Type).hasReferences():
		v.origin = t.absent()
	}
	t.b.Append(out)
	return v
}

func (t *translator) declare(fr *frame, in *ir.Inst) value {
	r := fr.variables[in.ID]
	if r == nil {
		r = t.variableRoute(in.Type.Elem)
		lazy.Put(&fr.variables, in.ID, r)
	}
	region := t.b.Region
	if r.variable.isHoisted {
		region = &t.hoisted
	}
	t.b.In(region, func() { r.variable.address = t.b.Var(t.runtimeType(r.typ), in.Text()) })
	r.variable.address.Flags, r.variable.isRead = in.Flags, false
	return value{place: place{route: r}}
}

// temporary makes a variable for a value of a source type.
func (t *translator) temporary(typ *ir.Type) place {
	r := t.variableRoute(typ)
	r.variable.address = t.b.Var(t.runtimeType(typ), "")
	return place{route: r}
}

func (t *translator) project(fr *frame, in *ir.Inst) place {
	base := t.placeOf(fr, in.Args[0])
	switch {
	case in.Op == ir.OpField:
		return t.field(base, int(in.Imm))
	case in.Op == ir.OpPayload:
		return t.stepTo(base, stepPayload, int(in.Imm), in.Type.Elem)
	case in.Op == ir.OpElement:
		if t.isReference(base.typ) && base.isOrdinary() {
			base = t.follow(t.load(base, plainly), base.typ)
		}
		index := fr.arg(in, 1)
		return t.element(base, index.inst, index.origin.varies())
	case len(in.Args) > 1:
		return t.stepTo(base, stepBytes, 0, in.Type.Elem, fr.arg(in, 1).inst)
	case in.Imm == 1:
		return t.stepTo(base, stepCounter, 0, in.Type.Elem)
	}
	if base.binding != nil && base.typ.Resource.Kind == shader.StructuredBuffer && t.traitsOf(base.typ.Elem).hasHandles {
		t.errorAt(cmp.Or(base.binding.Span, t.blame()), diag.ResourceInStructuredBuffer,
			"the elements of the structured buffer '%s' hold a resource; use a DescriptorHandle", base.binding.Name)
	}
	return t.stepTo(base, stepContents, 0, in.Type.Elem)
}

func (t *translator) markNonUniform(fr *frame, x *ir.Inst) value {
	if isResource(x.Type) {
		return value{place: t.stepTo(t.placeOf(fr, x), stepNonUniform, 0, x.Type), isDeferred: true}
	}
	v := fr.values[x.ID]
	if t.onGPU && !t.traitsOf(x.Type).hasReferences() {
		v = t.runtime(v, x.Type)
		v.origin = t.nonUniform()
	}
	return v
}

// extract gives part i of v, whose source type is typ.
func (t *translator) extract(v value, typ *ir.Type, i int) value {
	if v.isDeferred {
		return t.load(t.part(v.place, i), plainly)
	}
	o := v.origin.part(typ, i)
	if o.isAbsent() && !t.traitsOf(typ.Part(i)).hasReferences() {
		o = nil
	}
	return value{inst: t.b.Extract(v.inst, i), origin: o}
}

// part returns the place of a field, or of an element at a fixed index.
func (t *translator) part(whole place, i int) place {
	if whole.typ.IsSequence() {
		return t.element(whole, t.uint(i), false)
	}
	return t.field(whole, i)
}

// assemble makes a value of a source type from its parts.
func (t *translator) assemble(typ *ir.Type, part func(i int) value) value {
	insts := make([]*ir.Inst, typ.Parts())
	var origins []*origin
	for i := range insts {
		v := t.runtime(part(i), typ.Part(i))
		if insts[i] = v.inst; v.origin != nil {
			origins = append(origins, make([]*origin, len(insts)-len(origins))...)
			origins[i] = v.origin
		}
	}
	return value{inst: t.b.Make(t.runtimeType(typ), insts...), origin: t.whole(typ, origins)}
}

func (t *translator) uint(n int) *ir.Inst { return t.b.Int(scalar.Uint32, int64(n)) }

// word converts an integer to a uint.
func (t *translator) word(x *ir.Inst) *ir.Inst { return t.b.Convert(t.uintType(), x) }

// placeholder stands for a value that no correct program gets to compute.
func (t *translator) placeholder(typ *ir.Type) value {
	if typ.Kind == ir.Void {
		return value{}
	}
	v := value{inst: t.b.Zero(t.runtimeType(typ))}
	if t.traitsOf(typ).hasReferences() {
		v.origin = t.absent()
	}
	return v
}

// A problem is an error that counts only if its instance is in the end needed.
type problem struct {
	code diag.Code
	text string
	at   source.Span
}

func (p problem) report(sink *diag.Sink) { sink.Errorf(p.code, p.at, "%s", p.text) }

// errorf notes an error at the instruction being copied or, if that is built in, at the call that led to it.
func (t *translator) errorf(code diag.Code, format string, args ...any) {
	t.errorAt(t.blame(), code, format, args...)
}

// errorOnce is errorf, unless the instance has such an error already.
func (t *translator) errorOnce(code diag.Code, text string) {
	if !t.instance.has(code) {
		t.errorf(code, "%s", text)
	}
}

func (in *instance) has(code diag.Code) bool {
	return slices.ContainsFunc(in.problems, func(p problem) bool { return p.code == code })
}

// errorAt notes an error, unless it follows from a buffer that is already known to hold resources.
func (t *translator) errorAt(at source.Span, code diag.Code, format string, args ...any) {
	if code != diag.UnresolvedReference || !t.instance.has(diag.ResourceInStructuredBuffer) {
		t.instance.problems = append(t.instance.problems, problem{code, fmt.Sprintf(format, args...), at})
	}
}

func (t *translator) blame() source.Span {
	f := t.instance.f
	if f.Builtin && t.instance.calledAt != (source.Span{}) {
		return t.instance.calledAt
	}
	return f.Blame(&ir.Inst{Span: t.b.Span, Inlined: t.b.Inlined})
}
