package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/shader"
)

// commonVaryings returns those that mean the same to all the entry points of any one stage, as most built-ins do.
func commonVaryings(m *ir.Module) map[*ir.Global]bool {
	type key struct {
		global *ir.Global
		stage  shader.Stage
	}
	links, variables, isCommon := map[*ir.Global]int{}, map[key]*ir.Global{}, map[*ir.Global]bool{}
	for _, e := range m.EntryPoints {
		for _, link := range e.Links {
			k, w := key{link.Global, e.Stage}, link.To
			if variables[k] == nil {
				variables[k] = w.Variable
			}
			if w.Variable != nil && w.Variable == variables[k] && w.Variable.Space != ir.Output && isPlain(w) {
				links[link.Global]++
			}
			isCommon[link.Global] = links[link.Global] == len(m.EntryPoints)
		}
	}
	return isCommon
}

// separateStages gives each stage its own copy of the functions that reach a common varying.
func separateStages(m *ir.Module, isCommon map[*ir.Global]bool) {
	if !slices.ContainsFunc(m.EntryPoints, func(e *ir.EntryPoint) bool { return e.Stage != m.EntryPoints[0].Stage }) {
		return
	}
	s := separator{m: m, isCommon: isCommon, depends: map[*ir.Func]bool{}, copies: map[staged]*ir.Func{}}
	for _, e := range m.EntryPoints {
		s.redirect(e.Func, e.Stage)
	}
	if len(s.copies) > 0 {
		legalize.Prune(m)
	}
}

type separator struct {
	m        *ir.Module
	isCommon map[*ir.Global]bool
	depends  map[*ir.Func]bool
	copies   map[staged]*ir.Func
}

type staged struct {
	fn    *ir.Func
	stage shader.Stage
}

// redirect makes fn call the copies for a stage.
func (s *separator) redirect(fn *ir.Func, stage shader.Stage) {
	for in := range fn.Each(ir.OpCall, ir.OpFunc) {
		if !s.dependsOnStage(in.Func) {
			continue
		}
		key := staged{in.Func, stage}
		if s.copies[key] == nil {
			own := opt.Copy(s.m, in.Func, nil)
			own.Name += " in " + stage.String()
			s.copies[key], s.m.Funcs = own, append(s.m.Funcs, own)
			s.redirect(own, stage)
		}
		in.Func = s.copies[key]
	}
}

func (s *separator) dependsOnStage(fn *ir.Func) bool {
	depends, isKnown := s.depends[fn]
	if isKnown {
		return depends
	}
	s.depends[fn] = false // for a function that names itself
	for in := range fn.Each(ir.OpGlobal, ir.OpCall, ir.OpFunc) {
		if depends = s.isCommon[in.Global] || in.Func != nil && s.dependsOnStage(in.Func); depends {
			break
		}
	}
	s.depends[fn] = depends
	return depends
}
