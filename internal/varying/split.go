package varying

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// Split turns each access to a Varying global into accesses to the variables that its entry point links it to.
// It follows the inlining that Expose asks for.
func Split(m *ir.Module, sink *diag.Sink) {
	s := &splitter{m: m, sink: sink, b: ir.NewBuilder(m, nil), inModule: map[*ir.Global]bool{}, isSplit: map[*ir.Func]bool{}}
	m.Globals = slices.DeleteFunc(m.Globals, func(g *ir.Global) bool { return g.Space == ir.Varying })
	for _, g := range m.Globals {
		s.inModule[g] = true
	}
	for _, e := range m.EntryPoints {
		s.entry, s.links, s.perVertex, s.used = e, map[*ir.Global]*ir.Wiring{}, nil, nil
		for _, link := range e.Links {
			s.links[link.Global] = link.To
		}
		e.Links = nil
		s.findPerVertexInputs()
		for _, fn := range reached(e.Func, s.isSplit) {
			s.function(fn)
		}
		s.rejectOverlaps()
	}
}

type splitter struct {
	m        *ir.Module
	sink     *diag.Sink
	b        *ir.Builder
	inModule map[*ir.Global]bool
	isSplit  map[*ir.Func]bool

	entry     *ir.EntryPoint
	links     map[*ir.Global]*ir.Wiring
	perVertex []*ir.Global
	// used lists the variables of the entry point that code reads or writes.
	used []*ir.Global

	current *ir.Inst
	// places gives the part of a varying that each removed instruction was the place of, and origins the part that a value was read from.
	places, origins map[*ir.Inst]path
}

// reached lists a function and all that it calls, but for those that have been seen, which it adds to.
func reached(root *ir.Func, seen map[*ir.Func]bool) []*ir.Func {
	list := []*ir.Func{root}
	for i := 0; i < len(list); i++ {
		for in := range list[i].Each(ir.OpCall, ir.OpFunc) {
			if !seen[in.Func] {
				seen[in.Func], list = true, append(list, in.Func)
			}
		}
	}
	return list
}

func namesVarying(fn *ir.Func) bool {
	for in := range fn.Each(ir.OpGlobal, ir.OpInterpolate) {
		if in.Op == ir.OpInterpolate || in.Global.Space == ir.Varying {
			return true
		}
	}
	return false
}

func (s *splitter) function(fn *ir.Func) {
	if namesVarying(fn) {
		s.places, s.origins = map[*ir.Inst]path{}, map[*ir.Inst]path{}
		s.b.Rewrite(fn, s.inst)
	}
}

func (s *splitter) inst(in *ir.Inst) *ir.Inst {
	s.current = in
	if in.Op == ir.OpGlobal && in.Global.Space == ir.Varying {
		s.places[in] = s.root(in.Global)
		return nil
	}
	if in.Op == ir.OpInterpolate {
		return s.interpolate(in, in.Args[0])
	}
	if len(in.Args) == 0 {
		return in
	}
	if p, ok := s.places[in.Args[0]]; ok {
		switch in.Op {
		case ir.OpField:
			s.places[in] = p.field(int(in.Imm))
			return nil
		case ir.OpElement:
			if part, ok := p.element(in.Args[1]); ok {
				s.places[in] = part
				return nil
			}
		case ir.OpLoad:
			value := s.read(p, s.b.Load)
			s.origins[value] = p
			return value
		case ir.OpStore:
			s.write(p, in.Args[1], in.Flags)
			return nil
		}
	}
	for i, arg := range in.Args {
		if p, ok := s.places[arg]; ok {
			in.Args[i] = s.address(p, in)
		}
	}
	return in
}

func (s *splitter) root(g *ir.Global) path {
	w := s.links[g]
	if w == nil {
		s.errorf(diag.VaryingNotInStage, "the %s shader '%s' has no '%s'", s.entry.Stage, s.entry.Name, strings.TrimPrefix(g.Name, "varying "))
		w = &ir.Wiring{}
		s.links[g] = w
	}
	return path{wiring: w, typ: g.Type}
}

// address gives a real place for p, which user needs: a variable that holds it as it is, or else a copy of an input.
func (s *splitter) address(p path, user *ir.Inst) *ir.Inst {
	if user.Op == ir.OpAsm && p.wiring.Variable != nil {
		if place := s.place(p); place != nil && place.Type.Elem == p.typ && isPlain(p.wiring) {
			return place
		}
	}
	copied := s.b.Var(p.typ, "")
	if isOutput(p.wiring) {
		s.errorf(diag.VaryingEscapes, "this output is spread over several variables, so it has no address").
			Helpf("work on a local variable, and assign that to the output")
		s.b.Store(copied, s.b.Zero(p.typ))
	} else {
		s.b.Store(copied, s.read(p, s.b.Load))
	}
	return copied
}

func isOutput(w *ir.Wiring) bool {
	if w.Each != nil {
		return isOutput(w.Each)
	}
	return w.Variable != nil && w.Variable.Space == ir.Output || slices.ContainsFunc(w.Parts, isOutput)
}

// global gives the place of one of the entry point's variables.
func (s *splitter) global(g *ir.Global) *ir.Inst {
	if !s.inModule[g] {
		s.inModule[g], s.m.Globals, s.used = true, append(s.m.Globals, g), append(s.used, g)
		if d := g.Decoration(spv.DecorationBuiltIn); d != nil && s.lacks(spv.BuiltIn(d.Words[0]), g.Space) {
			s.errorf(diag.VaryingNotInStage, "Vulkan does not pass the built-in '%s' this way in the %s stage", spv.BuiltIn(d.Words[0]), s.entry.Stage)
		}
	}
	return s.b.Global(g)
}

// lacks reports the system values that Direct3D hands from stage to stage, and Vulkan gives only to or from the rasterizer.
func (s *splitter) lacks(builtIn spv.BuiltIn, space ir.Space) bool {
	switch stage := s.entry.Stage; builtIn {
	case spv.BuiltInFrontFacing:
		return space == ir.Output
	case spv.BuiltInLayer, spv.BuiltInViewportIndex, spv.BuiltInPrimitiveShadingRateKHR:
		return stage == shader.Hull || space == ir.Input && stage != shader.Fragment
	}
	return false
}

func (s *splitter) rejectMeshRead(g *ir.Global) {
	if s.entry.Stage == shader.Mesh && g.Space == ir.Output {
		s.errorf(diag.CannotReadFromMeshShaderOutput, "the outputs of a mesh shader cannot be read")
	}
}

func (s *splitter) errorf(code diag.Code, format string, args ...any) *diag.Diagnostic {
	return s.sink.Errorf(code, s.b.Func.Blame(s.current), format, args...)
}
