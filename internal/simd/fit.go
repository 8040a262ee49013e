// Package simd takes code on lanes to the instructions of a processor.
//
// [Accesses] finds the patterns in gathers and scatters, whatever the processor. [Fit] then gives each function
// that has lanes a version for each level, in which every value fits one register and every operation on
// registers is an OpMachine. What a level has no instruction for is first expanded into other operations on lanes.
package simd

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/opt"
)

// Options say what to fit code to.
type Options struct {
	// Levels are those to choose among at run time, the best first. All the code may assume the last.
	Levels []isa.Level
	// Relaxed lets arithmetic that is not Precise be fused or not, as on a GPU.
	Relaxed bool
	// Report warns of the spreads that run one thread at a time, since lanes would be slower.
	Report bool
}

// Fit makes the versions of the functions of a Legal module. The C back end takes lanes in no other form.
func Fit(m *ir.Module, options Options, sink *diag.Sink) {
	m.Level = options.Levels[len(options.Levels)-1]
	var wide []*ir.Func
	for _, f := range m.Funcs {
		if f.Body != nil {
			f.Level = m.Level
		}
		if m.Types.HasLanes() && hasLanes(f) {
			wide, f.Versions = append(wide, f), []*ir.Func{}
		}
	}
	t := &target{m: m, relaxed: options.Relaxed, numbers: map[*ir.Inst]bool{}, movers: map[mover]*ir.Func{}}
	for _, f := range wide {
		continues := continuesIn(f)
		for in := range f.Body.All() {
			if in.Op == ir.OpLoop {
				t.findNumbers(in, continues[in])
			}
		}
	}
	roots := calledFromOutside(m, wide)
	for _, level := range options.Levels {
		t.level, t.registers, t.costs = level, map[*ir.Type][]*ir.Type{}, map[*ir.Func]cost{}
		t.isFallback = level <= isa.SSE4 && level != options.Levels[0]
		for _, f := range roots {
			t.versionOf(f)
		}
		for ; len(t.pending) > 0; t.pending = t.pending[1:] {
			t.define(t.pending[0])
		}
	}
	if options.Report {
		reportRefusals(t.refusals, sink)
	}
}

// calledFromOutside returns the functions with lanes that are not just callees of others, and so need a version for every level.
func calledFromOutside(m *ir.Module, wide []*ir.Func) []*ir.Func {
	if wide == nil {
		return nil
	}
	isCallee, isNamed := map[*ir.Func]bool{}, map[*ir.Func]bool{m.Entry: true}
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			switch {
			case in.Op == ir.OpCall && f.Versions != nil:
				isCallee[in.Func] = true
			case in.Func != nil:
				isNamed[in.Func] = true
			}
		}
	}
	return slices.DeleteFunc(wide, func(f *ir.Func) bool { return isCallee[f] && !isNamed[f] && f.Symbol == "" && !f.Startup })
}

// hasLanes reports a function that works on lanes.
func hasLanes(f *ir.Func) bool {
	for in := range f.Body.All() {
		if touchesLanes(in) {
			return true
		}
	}
	return f.Sig.Result.HoldsLanes() || slices.ContainsFunc(f.Sig.Params, func(p ir.Param) bool { return p.Type.HoldsLanes() })
}

func touchesLanes(in *ir.Inst) bool {
	return in.Type.HoldsLanes() || in.Op == ir.OpElement && in.Args[0].Type.Elem.Kind == ir.Lanes ||
		slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return x.Type.HoldsLanes() })
}

// A target is a module that is being fitted to one level.
type target struct {
	m         *ir.Module
	level     isa.Level
	relaxed   bool
	registers map[*ir.Type][]*ir.Type
	numbers   map[*ir.Inst]bool // see findNumbers
	movers    map[mover]*ir.Func
	costs     map[*ir.Func]cost
	pending   []*ir.Func // those whose version has no body yet
	refusals  []refusal
	// isFallback marks a level for old processors, among several. isTerse says that the access in hand should take little code.
	isFallback, isTerse bool
}

// declare adds a version of f that takes registers, and returns them in a struct if there are several.
func (t *target) declare(f *ir.Func) *ir.Func {
	name := f.Name + " for " + t.level.String()
	sig := &ir.Signature{Result: f.Sig.Result}
	for _, param := range f.Sig.Params {
		for _, part := range t.partsOf(param.Type) {
			sig.Params = append(sig.Params, ir.Param{Type: part, Convention: param.Convention})
		}
	}
	if isSplit(sig.Result) {
		sig.Result = t.m.Types.NewNamed(ir.Struct, "result of "+name)
		for _, part := range t.partsOf(f.Sig.Result) {
			sig.Result.Fields = append(sig.Result.Fields, ir.Field{Name: "part", Type: part})
		}
	}
	version := t.m.NewFunc(name, sig, f.Span)
	version.Stage, version.Inline, version.Builtin, version.Level = f.Stage, f.Inline, f.Builtin, t.level
	return version
}

// versionOf returns the version of f for the level in hand.
func (t *target) versionOf(f *ir.Func) *ir.Func {
	if n := len(f.Versions); n == 0 || f.Versions[n-1].Level != t.level {
		f.Versions, t.pending = append(f.Versions, t.declare(f)), append(t.pending, f)
	}
	return f.Versions[len(f.Versions)-1]
}

// A fitter makes one version of a function.
type fitter struct {
	*target
	b *ir.Builder // in the version
	// wide makes expansions, whose instructions are numbered after the function's own.
	wide     *ir.Builder
	parts    [][]*ir.Inst // by ID: what a value has become, or the copy of an instruction that jumps name
	uses     []int32      // by ID, of the function's own values
	unrolled []*ir.Inst

	// longMasks holds masks as they are for lanes of 64 bits, if that is how they were made.
	longMasks map[*ir.Inst][]*ir.Inst

	prologue  ir.Region
	constants map[constant]*ir.Inst
}

func (t *target) define(source *ir.Func) {
	f := &fitter{
		target: t, b: ir.NewBuilder(t.m, nil), wide: ir.NewBuilder(t.m, &ir.Func{InstCount: source.InstCount}),
		parts: make([][]*ir.Inst, source.InstCount), uses: make([]int32, source.InstCount),
		constants: map[constant]*ir.Inst{}, longMasks: map[*ir.Inst][]*ir.Inst{},
	}
	if !t.isFallback {
		f.unrolled = unrolledIn(source)
	}
	for in := range source.Body.All() {
		for _, arg := range in.Args {
			f.uses[arg.ID]++
		}
	}
	version := t.versionOf(source)
	version.Body, f.b.Func, f.b.Span = &ir.Region{}, version, source.Span
	f.region(version.Body, source.Body)
	version.Body.Insts = append(f.prologue.Insts, version.Body.Insts...)
	opt.Sweep(version)
}

func (f *fitter) set(in *ir.Inst, parts ...*ir.Inst) {
	for int(in.ID) >= len(f.parts) {
		f.parts = append(f.parts, nil)
	}
	f.parts[in.ID] = parts
}

// of returns the parts of a value.
func (f *fitter) of(x *ir.Inst) []*ir.Inst { return f.parts[x.ID] }

// only returns what a value that is not split has become.
func (f *fitter) only(x *ir.Inst) *ir.Inst { return f.parts[x.ID][0] }

func (f *fitter) all(values []*ir.Inst) []*ir.Inst {
	parts := make([]*ir.Inst, 0, len(values))
	for _, x := range values {
		parts = append(parts, f.of(x)...)
	}
	return parts
}

func (f *fitter) region(to, from *ir.Region) {
	to.Params = f.receivers(from.Params)
	f.b.In(to, func() { f.insts(from.Insts) })
}

// receivers makes the Params or Results that take the parts of others.
func (f *fitter) receivers(values []*ir.Inst) (all []*ir.Inst) {
	for _, x := range values {
		start := len(all)
		for _, t := range f.partsOf(x.Type) {
			part := f.b.New(x.Op, t).With(x.Flags)
			part.SetText(x.Text())
			all = append(all, part)
		}
		f.set(x, all[start:]...)
	}
	return all
}

func (f *fitter) insts(list []*ir.Inst) {
	for _, in := range list {
		f.b.Span, f.b.Inlined = in.Span, in.Inlined
		if isOwn := int(in.ID) < len(f.uses); isOwn { // an expansion goes by what it is of
			f.isTerse = (in.Op == ir.OpGather || in.Op == ir.OpScatter) && !slices.Contains(f.unrolled, in) || f.isFallback
		}
		switch {
		case in.Op == ir.OpCall && in.Func.Versions != nil:
			f.call(in)
		case in.Op == ir.OpReturn && len(in.Args) > 0 && isSplit(in.Args[0].Type):
			f.b.Return(f.b.Make(f.b.Func.Sig.Result, f.of(in.Args[0])...))
		case in.Op.HasLabel() || in.Op.IsTerminator() || !touchesLanes(in):
			f.copy(in)
		case !f.expand(in):
			f.split(in)
		}
	}
}

func (f *fitter) copy(in *ir.Inst) {
	args := f.all(in.Args)
	if in.Op == ir.OpIf && isRare(in.Regions()[0]) {
		args[0] = f.op(args[0].Type, "__builtin_expect($0, 0)", args[0])
	}
	out := f.b.Emit(in.Op, in.Type)
	out.Args, out.Span, out.Inlined = args, in.Span, in.Inlined
	out.Imitate(in)
	f.set(in, out)
	if in.Target != nil {
		out.Target = f.only(in.Target)
	}
	for _, r := range f.armsOf(in) {
		f.region(out.AddRegion(r.Cases...), r)
	}
	out.SetResults(f.receivers(in.Results()))
}

// armsOf returns the regions of an instruction. Lanes that are not worth it give way to the other arm, which is empty.
func (f *fitter) armsOf(in *ir.Inst) []*ir.Region {
	if in.Op == ir.OpIf && in.Args[0].Op == ir.OpWorthLanes && !f.isWorthLanes(in) {
		return []*ir.Region{in.Regions()[1], in.Regions()[1]}
	}
	return in.Regions()
}

func (f *fitter) call(in *ir.Inst) {
	result := f.b.Call(f.versionOf(in.Func), f.all(in.Args)...)
	if isSplit(in.Type) {
		f.set(in, each(result.Type.Parts(), func(i int) *ir.Inst { return f.b.Extract(result, i) })...)
	} else {
		f.set(in, result)
	}
}

// expand fits what stands for in, if the level has no instructions for in itself.
func (f *fitter) expand(in *ir.Inst) bool {
	var steps ir.Region
	f.wide.Region, f.wide.Span, f.wide.Inlined = &steps, in.Span, in.Inlined
	x := expander{f.wide, f.target}.expand(in)
	if x == nil {
		return false
	}
	f.insts(steps.Insts)
	f.set(in, f.of(x)...)
	return true
}

// split fits an instruction register by register.
func (f *fitter) split(in *ir.Inst) {
	switch {
	case in.Op.IsOnLanes() || in.Op == ir.OpExtract && in.Args[0].Type.Kind == ir.Lanes:
		f.set(in, f.acrossLanes(in)...)
	case !isSplit(in.Type) && (in.Op != ir.OpExtract || !isSplit(in.Args[0].Type)):
		f.copy(in)
	case in.Op == ir.OpZero:
		types := f.partsOf(in.Type)
		f.set(in, each(len(types), func(i int) *ir.Inst { return f.constant(types[i], 0) })...)
	case in.Op == ir.OpMake && in.Type.Kind != ir.Lanes:
		f.set(in, f.all(in.Args)...)
	case in.Op == ir.OpExtract:
		f.set(in, f.member(in.Args[0], int(in.Imm))...)
	case in.Op == ir.OpSelect && in.Args[0].Type.Kind == ir.Scalar:
		x, y := f.of(in.Args[1]), f.of(in.Args[2])
		f.set(in, each(len(x), func(i int) *ir.Inst { return f.b.Select(f.only(in.Args[0]), x[i], y[i]) })...)
	default:
		f.set(in, f.elementwise(in)...)
	}
}

// member returns the parts of a field or element of a split struct or array.
func (f *fitter) member(x *ir.Inst, index int) []*ir.Inst {
	parts := f.of(x)
	for i := range index {
		parts = parts[len(f.partsOf(x.Type.Part(i))):]
	}
	return parts[:len(f.partsOf(x.Type.Part(index)))]
}

func each(n int, part func(i int) *ir.Inst) []*ir.Inst {
	parts := make([]*ir.Inst, n)
	for i := range parts {
		parts[i] = part(i)
	}
	return parts
}

func pick[T any](cond bool, x, y T) T {
	if cond {
		return x
	}
	return y
}
