package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// On a GPU an entry point is a wrapper around the user's function. Each value that passes between stages is a global of its
// source type in the Varying space, linked to the variables that hold its parts. Package varying follows those links.

// stageState is what the lowerer knows of the entry points' interfaces.
type stageState struct {
	gpuEntries []*gpuEntry
	// ambients are the values that any function may name, and each entry point has its own of.
	ambients     []*ambient
	ambientByKey map[ambientKey]*ir.Global
	outgoing     map[outgoingKey]*ir.Global
	// ofStage has what all the entry points of a stage share, so that they can share the functions that read it.
	ofStage map[stageKey]*ir.Global
}

// A stageKey names a built-in input of some type, or with none the constant that is the stage.
type stageKey struct {
	stage   shader.Stage
	builtIn int64
	typ     *ir.Type
}

func (l *lowerer) sharedInStage(key stageKey, declare func() *ir.Global) *ir.Global {
	if l.ofStage[key] == nil {
		lazy.Put(&l.ofStage, key, declare())
	}
	return l.ofStage[key]
}

// A gpuEntry builds the wrapper and the interface of one entry point.
type gpuEntry struct {
	*function
	index       int
	stage       shader.Stage
	annotations *typed.Annotations
	where       *layout.EntryPoint
	entry       *ir.EntryPoint

	variables map[variableKey]*ir.Global
	distances []distance
	groupSize []*ir.Global
}

// An entryParameter is one of an entry point or of its patch constant function; or the result, or a global that acts as one.
type entryParameter struct {
	parameter
	name  string
	where layout.Place
}

func (p *entryParameter) has(modifier string) bool { return p.where.Var.Annotations.Has(modifier) }

func (p *entryParameter) isInput() bool { return p.mode != types.Out }

func (p *entryParameter) isOutput() bool { return p.mode == types.Out || p.isInOut() }

func (p *entryParameter) isVarying() bool { return p.where.Var.Stage != 0 }

// gpuEntryPoint adds entry point i of the program to the module.
func (l *lowerer) gpuEntryPoint(i int, checked *typed.EntryPoint) {
	d := checked.Func.Decl
	e := &gpuEntry{
		index: i, stage: checked.Stage, annotations: l.prog.Annotations(checked.Func), where: l.layout.EntryPoints[i],
		entry: &ir.EntryPoint{Name: d.Name, Stage: checked.Stage},
	}
	if len(l.prog.EntryPoints()) == 1 && !l.options.KeepEntryName {
		e.entry.Name = "main"
	}
	e.entry.Func = l.thread("entry "+d.Name, d.Span, nil, func(f *function) {
		e.function = f
		e.wrap()
	})
	l.mod.EntryPoints = append(l.mod.EntryPoints, e.entry)
	l.gpuEntries = append(l.gpuEntries, e)
	for _, a := range l.ambients {
		e.link(a.global, a.wire(e))
	}
}

func (e *gpuEntry) wrap() {
	params := e.parametersOf(e.where)
	e.setModes(params)
	switch {
	case e.stage.IsRayTracing():
		e.callEntryPoint(e.where.Func, e.rayArguments(params))
	case e.stage == shader.Hull:
		e.wrapHull(params)
	default:
		e.callWithVaryings(e.where, params, e.argument, func(p *entryParameter, value *place) {
			e.assign(e.varying(p, ir.Output, route{}), e.consume(value))
		})
	}
}

func (e *gpuEntry) parametersOf(where *layout.EntryPoint) []*entryParameter {
	var list []*entryParameter
	for i, param := range e.prog.Signature(where.Func.Decl).Params {
		t := e.table.Apply(param.Type, where.Func.Args())
		list = append(list, &entryParameter{parameter{typ: t, mode: param.Mode, position: i + 1}, param.Name, where.Param(i)})
		if reason := e.misplaced(list[i], list[:i]); reason != "" {
			e.fatalf(diag.NotValidVaryingParameter, e.spanOf(list[i].where), "a %s shader cannot take '%s': %s", e.stage, param.Name, reason)
		}
	}
	return list
}

// misplaced says why the stage cannot have a parameter after some others, if so.
func (e *gpuEntry) misplaced(p *entryParameter, earlier []*entryParameter) string {
	series := typed.SeriesOf(p.typ)
	switch {
	case p.has("payload") && (e.stage != shader.Mesh || p.isOutput()):
		return "only a mesh shader has a 'payload', which it reads"
	case series == 0 && p.isVarying() && p.isOutput() && e.stage.HasGroups():
		return "a group of threads has no outputs but a mesh's vertices, indices and primitives"
	case series == 0 && p.isVarying() && p.mode == types.ByRef && !e.stage.IsRayTracing():
		return "a varying is 'in', 'out' or 'inout'"
	case series == 0 && isRayQuery(p.typ):
		return "a 'RayQuery' is made by the shader that uses it"
	case series == 0:
		return ""
	case !p.isVarying() || !series.BelongsIn(e.stage):
		return "it has no '" + series.String() + "'"
	case slices.ContainsFunc(earlier, func(other *entryParameter) bool {
		return typed.SeriesOf(other.typ) == series || series.IsStream() && typed.SeriesOf(other.typ).IsStream()
	}):
		return "it can have only one of its kind"
	case series.IsMeshOutput() && length(p.typ) == 0:
		return "it has no elements"
	case countsPrimitives(p) && slices.ContainsFunc(earlier, func(other *entryParameter) bool {
		return countsPrimitives(other) && length(other.typ) != length(p.typ)
	}):
		return "its indices and primitives must have one length"
	}
	return ""
}

func isRayQuery(t *types.Type) bool {
	r, _, _ := typed.ResourceOf(t)
	return r.Kind == shader.RayQuery
}

func countsPrimitives(p *entryParameter) bool {
	series := typed.SeriesOf(p.typ)
	return series == typed.OutputIndices || series == typed.OutputPrimitives
}

// callWithVaryings calls a function with what argument gives for its inputs, and hands each of its outputs to output.
func (e *gpuEntry) callWithVaryings(
	where *layout.EntryPoint, params []*entryParameter, argument func(*entryParameter) *place, output func(*entryParameter, *place),
) {
	isCopiedOut := func(p *entryParameter) bool { return p.isOutput() && p.isVarying() && typed.SeriesOf(p.typ) == 0 }
	arguments := make([]*place, len(params))
	for i, p := range params {
		switch {
		case !p.isInput():
			arguments[i] = e.spill(e.placeholder(p.typ), p.typ)
		case p.isOutput():
			arguments[i] = e.spill(e.consume(argument(p)), p.typ)
		default:
			arguments[i] = argument(p)
		}
	}
	result := e.callEntryPoint(where.Func, arguments)
	if where.Result != nil {
		output(&entryParameter{parameter{typ: result.typ}, where.Func.Decl.Name, layout.Root(where.Result)}, result)
	}
	for i, p := range params {
		if isCopiedOut(p) {
			output(p, arguments[i])
		}
	}
}

// argument gives the value that a parameter starts with.
func (e *gpuEntry) argument(p *entryParameter) *place {
	switch {
	case typed.SeriesOf(p.typ) != 0:
		return e.seriesArgument(p)
	case p.has("payload"):
		return e.varyingPlace(e.interfaceGlobal(p.name, e.irType(p.typ), ir.TaskPayload), p.typ, false)
	case !p.isVarying():
		return e.gpuUniform(e.index, p.position-1, p.typ)
	case e.stage == shader.Geometry && p.typ.Kind == types.Array:
		g := e.varyingGlobal(p.name, e.irType(p.typ))
		e.link(g, e.wireEach(p, ir.Input, length(p.typ), route{}))
		return e.varyingPlace(g, p.typ, false)
	case e.stage == shader.Domain:
		return e.varying(p, ir.Input, e.patchConstantRoute(p))
	}
	return e.varying(p, ir.Input, route{})
}

// varying gives the place of a parameter's input or output.
func (e *gpuEntry) varying(p *entryParameter, space ir.Space, r route) *place {
	r.space = space
	g := e.varyingGlobal(p.name, e.irType(p.typ))
	e.link(g, e.wireParameter(p, r))
	return e.varyingPlace(g, p.typ, space == ir.Output)
}

func (f *function) varyingPlace(g *ir.Global, t *types.Type, isOutput bool) *place {
	if isOutput {
		return f.pointee(f.b.Global(g), t)
	}
	return f.borrowed(f.b.Global(g), t, g.Name)
}

func (l *lowerer) varyingGlobal(name string, t *ir.Type) *ir.Global {
	return l.interfaceGlobal("varying "+name, t, ir.Varying)
}

func (l *lowerer) interfaceGlobal(name string, t *ir.Type, space ir.Space) *ir.Global {
	g := l.newGlobal(name, t, l.here(source.Span{}))
	g.Space = space
	return g
}

// link says what g stands for in this entry point. Without that, it is an error to use g there.
func (e *gpuEntry) link(g *ir.Global, w *ir.Wiring) {
	if w != nil {
		e.entry.Links = append(e.entry.Links, ir.Link{Global: g, To: w})
	}
}

// rayArguments gives the places of a ray-tracing shader's parameters. Its caller sees the payload even if it ends early.
func (e *gpuEntry) rayArguments(params []*entryParameter) []*place {
	var payload, attributes []*entryParameter
	arguments := make([]*place, len(params))
	for i, p := range params {
		switch {
		case !p.isVarying():
			arguments[i] = e.gpuUniform(e.index, i, p.typ)
		case p.isOutput():
			payload = append(payload, p)
		case shader.ParseSystemValue(p.where.Var.Semantic).Info().Form != 0:
			arguments[i] = e.varying(p, ir.Input, route{})
		case e.stage == shader.AnyHit || e.stage == shader.ClosestHit:
			attributes = append(attributes, p)
		default:
			payload = append(payload, p)
		}
	}
	space := ir.IncomingRayPayload
	if e.stage == shader.Callable {
		space = ir.IncomingCallableData
	}
	e.shareVariable(payload, space, arguments)
	e.shareVariable(attributes, ir.HitAttribute, arguments)
	return arguments
}

// shareVariable places some parameters in one variable, since an entry point has at most one in their space.
func (e *gpuEntry) shareVariable(params []*entryParameter, space ir.Space, arguments []*place) {
	if len(params) == 0 {
		return
	}
	first := params[0]
	if i := slices.IndexFunc(params, func(p *entryParameter) bool { return holdsHandle(e.irType(p.typ)) }); i >= 0 {
		e.rejectVarying(params[i].where, params[i].typ)
	}
	t := first.typ
	if len(params) > 1 {
		parts := make([]*types.Type, len(params))
		for i, p := range params {
			parts[i] = p.typ
		}
		t = e.table.Of(types.Pack, parts...)
	}
	whole := e.varyingPlace(e.interfaceGlobal(first.name, e.irType(t), space), t, space != ir.HitAttribute)
	for i, p := range params {
		arguments[p.position-1] = whole
		if len(params) > 1 {
			arguments[p.position-1] = e.field(whole, i)
		}
	}
}

func holdsHandle(t *ir.Type) bool {
	if t.Kind == ir.Array {
		return holdsHandle(t.Elem)
	}
	return t.Kind == ir.Handle || t.Kind == ir.Struct && slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return holdsHandle(f.Type) })
}

func (e *gpuEntry) rejectVarying(where layout.Place, t *types.Type) {
	e.sink.Errorf(diag.NotValidVaryingParameter, e.spanOf(where), "a '%s' cannot pass between stages", t).
		Helpf("declare the parameter 'uniform' if the host supplies it")
}
