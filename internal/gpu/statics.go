package gpu

import "github.com/slango-lang/slango/internal/ir"

// maxLocalized bounds the bytes of a static variable that becomes a local one.
const maxLocalized = 512

// localizeStatics makes each small static variable that only entry points use a local one of each, so that it can live in registers.
// One that may hold a string or a function stays, so that whether that is an error does not depend on what was inlined.
func localizeStatics(m *ir.Module, literals literalTypes) {
	isLocal := map[*ir.Global]bool{}
	for _, g := range m.Globals {
		if g.Space == ir.Static && !g.ReadOnly && g.Type.Size() <= maxLocalized && !literals.include(g.Type) {
			isLocal[g] = true
		}
	}
	if len(isLocal) == 0 {
		return
	}
	isEntry := entriesOf(m)
	for _, f := range m.Funcs {
		if isEntry[f] {
			continue
		}
		for in := range f.Each(ir.OpGlobal) {
			delete(isLocal, in.Global)
		}
	}
	b := ir.NewBuilder(m, nil)
	for _, e := range m.EntryPoints {
		var prologue ir.Region
		locals := map[*ir.Global]*ir.Inst{}
		b.Rewrite(e.Func, func(in *ir.Inst) *ir.Inst {
			g := in.Global
			if !isLocal[g] {
				return in
			}
			if locals[g] == nil {
				b.Region = &prologue
				locals[g] = b.Var(g.Type, g.Name)
				b.Store(locals[g], b.Constant(g.Type, initialValue(g)))
			}
			return locals[g]
		})
		e.Func.Body.Insts = append(prologue.Insts, e.Func.Body.Insts...)
	}
}

func initialValue(g *ir.Global) *ir.Constant {
	if g.Init == nil {
		return &ir.Constant{}
	}
	return g.Init
}
