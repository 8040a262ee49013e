package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A global is a static variable or constant with its generic arguments.
type global struct {
	ref  types.Ref
	typ  *types.Type
	ir   *ir.Global
	root variable
	// init gives the global its first value, unless that folds to data.
	init *instance
	data *ir.Constant
	// ready is the flag of a static local that is initialized when first reached.
	ready *ir.Global

	// foldedCalls is what the lowerer's was when init began: a mention from a function body is no cycle.
	foldedCalls int
}

func (g *global) isConstant() bool { return g.ref.Decl.Is(types.Constant) }

// global lowers a global's initializer on first demand, to learn whether it is constant data.
func (l *lowerer) global(ref types.Ref) *global {
	d := ref.Decl
	if g := l.globals[ref]; g != nil {
		if !g.init.isFinished && g.isConstant() && g.foldedCalls == l.foldedCalls {
			l.fatalf(diag.CyclicReference, d.Span, "the value of '%s' depends on itself", d.Name)
		}
		return g
	}
	g := &global{ref: ref, typ: l.prototype(ref).result, foldedCalls: l.foldedCalls}
	g.root = variable{storage: globalVariable, name: d.Name, global: g}
	isBuiltin := d.Is(types.Builtin)
	g.init = l.newInstance(instanceKey{role: globalInit, ref: ref}, "init "+ref.String(), d.Span, isBuiltin || len(ref.Args()) > 0)
	l.globals[ref], g.init.global, g.init.builtin, g.init.fn.Builtin = g, g, isBuiltin, isBuiltin
	g.ir = l.newGlobal(ref.String(), l.irType(g.typ), d.Span)
	switch {
	case d.Is(types.GroupShared) && l.options.Target != shader.Host:
		g.ir.Space = ir.Group
	case l.isDeclaredProcessWide(ref):
		g.ir.Space = ir.Process
	}
	if d.Is(types.CLinkage) && !l.isForGPU() {
		if linkage := l.prog.Linkage(d); linkage.IsExternal || isLinkedVariable(d) {
			g.ir.Symbol, g.ir.External = linkage.Symbol, linkage.IsExternal
		}
	}
	l.complete(l.define(g.init, &prototype{result: l.table.Void}, func(f *function) {
		if !g.ir.External {
			v := f.firstValue(g)
			g.data = f.fold(f.b.Region.Insts, v, forbidEffects)
			f.setGlobal(g, v)
		}
		f.b.Return(nil)
	}))
	if g.data != nil && g.ir.Space != ir.Group {
		g.ir.Init, g.ir.ReadOnly = g.data, g.isConstant() && !g.ir.Type.Owned
	}
	return g
}

func (l *lowerer) newGlobal(text string, t *ir.Type, at source.Span) *ir.Global {
	g := &ir.Global{Name: l.unique(globalNames, text), Type: t, Span: at}
	l.mod.Globals = append(l.mod.Globals, g)
	return g
}

func (f *function) firstValue(g *global) (v *ir.Inst) {
	_, init := f.prog.Global(g.ref.Decl)
	f.under(types.Subst{Args: g.ref.Args()}, func() {
		v = f.fullExpression(func() *ir.Inst {
			switch {
			case g.ref.Decl.Is(types.GroupShared), g.ref.Decl.Is(types.ShaderParameter) && !g.ref.Decl.Is(types.Specialized):
				return f.placeholder(g.typ)
			case init == nil:
				return f.initialValue(g.typ)
			}
			return f.stored(f.value(init))
		})
	})
	return v
}

// setGlobal gives g its first value. The entry destroys that, so the destructor runs if this code does.
func (f *function) setGlobal(g *global, v *ir.Inst) {
	f.fillRaw(f.b.Global(g.ir), v)
	if v.Type.Owned {
		f.use(f.destructor(f.repr(g.typ)))
	}
}

// userGlobals lists the variables and constants that the user's modules declare outside functions.
func (l *lowerer) userGlobals() (list []*global) {
	for _, d := range l.prog.Globals() {
		if !d.Is(types.LocalStatic | types.ShaderParameter) {
			list = append(list, l.global(types.Ref{Decl: d}))
		}
	}
	return list
}

// dataAt returns what p holds if it is a fixed part of a constant that folded, else nil.
func (f *function) dataAt(p *place) *ir.Constant {
	g := p.root.global
	if g == nil || !g.isConstant() {
		return nil
	}
	var i uint64
	switch {
	case p.kind == variablePlace:
		return g.data
	case p.kind == fieldPlace && f.repr(p.base.typ).c == nil:
		i = uint64(f.slotOf(p).index)
	case p.kind == elementPlace && p.inst.Op == ir.OpConst:
		i = p.inst.Imm
	default:
		return nil
	}
	if whole := f.dataAt(p.base); whole != nil && i < uint64(f.irType(p.base.typ).Parts()) {
		return partOf(whole, int(i))
	}
	return nil
}

func (f *function) globalPlace(e *typed.Global) *place {
	r := request{callee: f.table.SubstRef(e.Ref, f.subst), this: e.This, result: f.typeOf(e)}
	if interfaceOf(r.callee.Decl) != nil || r.callee.HasOpened() {
		return f.hold(f.orUnit(f.invoke(r)), r.result)
	}
	if e.This != nil {
		f.effect(e.This)
	}
	return f.placeOfGlobal(r.callee)
}

func (f *function) placeOfGlobal(ref types.Ref) *place {
	d := ref.Decl
	if d.Is(types.ShaderParameter) && f.options.Target != shader.Host {
		return f.shaderParameter(ref)
	}
	g := f.global(ref)
	if d.Is(types.ShaderParameter) && !d.Is(types.Specialized) {
		f.errorf(whenRun, diag.GlobalParamNotSupportedByInterpreter, "'%s' is a shader parameter, which a CPU program has no value for", d.Name).
			Notef(d.Span, "it is declared here").Helpf("declare it 'static' to make it a variable")
		return f.pointee(f.b.Global(g.ir), g.typ)
	}
	if !d.Is(types.LocalStatic) {
		f.use(g.init)
	}
	if g.data != nil && g.isConstant() && !f.repr(g.typ).livesInMemory() {
		return f.hold(f.b.Constant(g.ir.Type, g.data), g.typ)
	}
	return &place{kind: variablePlace, typ: g.typ, root: &g.root, inst: f.b.Global(g.ir)}
}

// initStatic lowers the initializer of a static local in place, since it may read the function's variables.
func (f *function) initStatic(g *global) {
	b := f.b
	f.inst.statics = append(f.inst.statics, g)
	needsCode := g.data == nil || len(g.init.problems) > 0
	if !needsCode && !g.ir.Type.Owned {
		return
	}
	if g.ready == nil {
		g.ready = f.newGlobal(g.ir.Name+".ready", b.Types.Scalar(scalar.Bool), g.ir.Span)
		g.ready.Space, f.localStatics = g.ir.Space, append(f.localStatics, g)
		g.data, g.ir.Init, g.ir.ReadOnly = nil, nil, false
	}
	f.branch(b.Unary(scalar.Not, b.Load(b.Global(g.ready))), shader.NoHint, func() {
		f.setGlobal(g, f.firstValue(g))
		b.Store(b.Global(g.ready), b.Bool(true))
	}, nil)
}

// rejectOwnedShaderGlobals reports the variables that nothing would ever destroy, or that many threads would.
func (l *lowerer) rejectOwnedShaderGlobals() {
	for _, d := range l.prog.ShaderGlobals() {
		t, _ := l.prog.Global(d)
		if !l.repr(t).hasHooks {
			continue
		}
		if d.Is(types.ShaderParameter) {
			l.sink.Errorf(diag.OwnedShaderGlobal, d.Span, "the shader parameter '%s' cannot have the owned type '%s'", d.Name, t).
				Helpf("declare it 'static' to make it a variable")
		} else {
			l.sink.Errorf(diag.OwnedShaderGlobal, d.Span, "'%s' is groupshared, so it cannot have the owned type '%s'", d.Name, t)
		}
	}
}
