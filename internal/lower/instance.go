package lower

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// role is what an instance is for.
type role uint8

const (
	callable role = iota
	globalInit
	programEntry
	destroyGlue
	copyGlue
	defaultGlue
	strideGlue
	dispatchGlue
	upcastGlue
	isGlue
	asGlue
	fieldsGlue
	disposeGlue
	descendGlue
	unchainGlue
	abandonGlue
	objectSizeGlue
	supportGlue
	primalGlue
	requestGlue
	customForwardGlue
	customBackwardGlue
	zeroGlue
	addGlue
	unionSumGlue
	reachGlue
	followedCopyGlue // copyGlue for derivatives
	fitGlue
	textGlue
)

// instanceKey identifies an instance.
type instanceKey struct {
	role role
	ref  types.Ref
	// subject is the type that glue works on. For a callable or dispatcher it is the pack
	// of its parameters' types, or nil if those are as declared.
	subject *types.Type
	// target is the other type of such glue. For a callable it has a Const for each parameter whose value is known.
	target *types.Type
	// asValue asks for the signature of a function value, where that differs.
	asValue bool
	// differentiated asks for the instance that derivatives flow through.
	differentiated bool
	// unchecked asks for glue in which package autodiff must look for lost derivatives: see isUnchecked.
	unchecked bool
}

// An instance is one function of the module.
type instance struct {
	key instanceKey
	// name is for messages; that of fn may have a number added.
	name  string
	fn    *ir.Func
	proto *prototype
	// build emits the body. It is nil once that has started.
	build      func(*function)
	isFinished bool
	global     *global // the one that it initializes

	// generic marks code whose faults depend on its caller: specialized, built-in or glue.
	generic, builtin bool
	depth            int
	demandedAt       source.Span // in the user's code

	calls     []edge
	problems  []*problem
	changes   []*place
	snapshots []snapshot
	// statics lists the static locals that the body declares.
	statics []*global
	// copied lists the owned types that the body copies, or tries to.
	copied []*types.Type

	// preludes are the C text that the body asks for.
	preludes []string

	// discard is a discard statement that it may reach.
	discard source.Span

	// needed says that a root reaches it; runs, that main, an entry point or an exported function does.
	needed, runs bool
	writes       memorySet
}

// An edge is a use of one instance by another.
type edge struct {
	to *instance
	at source.Span
	// pending is a variable of the user that has a destructor to run at that point, or nil.
	pending *variable
}

func callersOf(instances []*instance) map[*instance][]*instance {
	callers := map[*instance][]*instance{}
	for _, in := range instances {
		for _, e := range in.calls {
			callers[e.to] = append(callers[e.to], in)
		}
	}
	return callers
}

// newInstance registers an instance, which the caller gives a signature with define.
func (l *lowerer) newInstance(key instanceKey, text string, at source.Span, generic bool) *instance {
	in := &instance{key: key, name: text, fn: &ir.Func{Name: l.unique(funcNames, text), Span: at}, generic: generic, demandedAt: l.here(at)}
	if generic && l.active != nil {
		in.depth = l.active.inst.depth + 1
		lazy.Put(&l.instantiated, key.ref.Decl, true)
	}
	const argumentsPerInstance = 4 // that take as much memory
	l.instanceWork += 1 + len(key.ref.Args())/argumentsPerInstance
	if key.subject != nil {
		l.instanceWork += len(key.subject.Args) / argumentsPerInstance
	}
	switch {
	// A chain that is no longer than there are generic declarations may have none of them twice.
	case in.depth > maxInstanceDepth+len(l.instantiated) || in.depth*packedArguments(key.ref) > maxPackedInChain || key.ref.Depth() > maxTypeDepth:
		l.rejectEndlessUnions()
		l.fatalf(diag.GenericSpecializationBudgetExceeded, in.demandedAt,
			"generic code is instantiated too deeply; it may be calling itself with ever new arguments")
	case l.instanceWork > maxInstances:
		l.fatalf(diag.GenericSpecializationBudgetExceeded, in.demandedAt, "the program needs more than %d functions, or as many arguments as those would have", maxInstances)
	}
	in.fn.Builtin = key.role > globalInit
	l.memo[key], l.byFunc[in.fn] = in, in
	l.instances = append(l.instances, in)
	return in
}

// packedArguments counts the elements of the packs among ref's generic arguments.
func packedArguments(ref types.Ref) (count int) {
	for _, arg := range ref.Args() {
		if arg.Kind == types.Pack {
			count += len(arg.Args)
		}
	}
	return count
}

// define gives an instance its signature, and puts its body on the worklist.
func (l *lowerer) define(in *instance, proto *prototype, build func(*function)) *instance {
	in.proto, in.fn.Sig, in.build = proto, l.signature(proto), build
	l.work = append(l.work, func() { l.complete(in) })
	return in
}

// complete lowers an instance now, unless that has started already.
func (l *lowerer) complete(in *instance) {
	if build := in.build; build != nil {
		in.build, l.table.At = nil, cmp.Or(in.fn.Origin, in.fn.Span, l.table.At)
		f := l.newFunction(in)
		f.resume(func() { build(f) })
		f.closeRetains(0)
		in.fn.Body.Insts = slices.Insert(in.fn.Body.Insts, 0, f.outermost...)
		in.isFinished = true
	}
}

// rebuild gives glue a new body, once more is known of the program.
func (l *lowerer) rebuild(in *instance, build func(*function)) {
	in.build, in.fn.InstCount = build, 0
	l.complete(in)
}

// glue returns the invented function with the given key, which is called verb<subject>.
func (l *lowerer) glue(key instanceKey, verb string, proto prototype, build func(*function)) *instance {
	if in := l.memo[key]; in != nil {
		return in
	}
	var at source.Span
	if d := key.subject.Decl; d != nil {
		at = d.Span
	}
	in := l.newInstance(key, verb+"<"+key.subject.String()+">", l.here(at), true)
	if key.differentiated {
		in.fn.Rules = l.rulesByType(&proto)
	}
	return l.define(in, &proto, build)
}

// callable returns the instance of a function with its declared parameter types.
func (l *lowerer) callable(ref types.Ref) *instance {
	return l.specialized(instanceKey{ref: ref})
}

// specialized returns an instance of a callable.
func (l *lowerer) specialized(key instanceKey) *instance {
	if in := l.memo[key]; in != nil {
		return in
	}
	d := key.ref.Decl
	builtin := d.Is(types.Builtin)
	text := key.ref.String()
	if key.subject != nil {
		text += key.subject.String()
	}
	isDerivative := d.Is(types.Synthesized) && l.prog.DerivativeOf(d) != nil
	in := l.newInstance(key, text, d.Span, builtin || isDerivative || len(key.ref.Args()) > 0 || key.subject != nil || key.target != nil)
	in.builtin, in.fn.Builtin, in.fn.Excluded = builtin, builtin, l.prog.ExcludedStages(d)
	switch {
	case d.Is(types.NoInline):
		in.fn.Inline = ir.InlineNever
	case d.Is(types.ForceInline):
		in.fn.Inline = ir.InlineAlways
	}
	proto := l.prototype(key.ref).withTypes(key.subject)
	proto.byValue = proto.byValue || key.asValue

	if key.differentiated {
		return l.defineDifferentiated(in, proto)
	}
	hasBody := d.Intrinsic != "" || l.prog.Body(d) != nil
	if !hasBody && d.Is(types.CLinkage) {
		linkage := l.prog.Linkage(d)
		in.proto, in.fn.Sig, in.fn.Symbol, in.fn.Library = proto, l.signature(proto), linkage.Symbol, linkage.Library
		return in
	}
	if hasBody && l.isExported(d) && !in.generic {
		in.fn.Symbol = l.exportedSymbol(d)
		if l.unique(exportedSymbols, in.fn.Symbol) != in.fn.Symbol {
			in.errorf(inCode, diag.FunctionRedefinition, d.Span, "another function is exported as '%s', and C has no overloads", in.fn.Symbol).
				Helpf(`give one of them another name, or a [CName("name")]`)
		}
		l.shareParameters(proto)
	}
	return l.define(in, proto, (*function).callableBody)
}
