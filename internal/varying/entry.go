package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// rejectOverlaps reports two variables in use that share a location.
func (s *splitter) rejectOverlaps() {
	type slot struct {
		space           ir.Space
		location, index uint32
	}
	taken := map[slot]*ir.Global{}
	for _, g := range s.used {
		location := findDecoration(g, spv.DecorationLocation)
		if location == nil {
			continue
		}
		at := slot{space: g.Space, location: location.Words[0]}
		if index := findDecoration(g, spv.DecorationIndex); index != nil {
			at.index = index.Words[0]
		}
		t := g.Type
		if s.hasElementPerVertex(g) {
			t = t.Elem
		}
		for range locationsOf(t) {
			if other := taken[at]; other != nil {
				s.sink.Errorf(diag.VaryingsOverlap, g.Span, "'%s' and '%s' both take location %d", other.Name, g.Name, at.location).
					Notef(other.Span, "the other is declared here").Helpf("give each its own with [vk::location]")
				return
			}
			taken[at] = g
			at.location++
		}
	}
}

func (s *splitter) hasElementPerVertex(g *ir.Global) bool {
	switch s.entry.Stage {
	case shader.Hull, shader.Mesh:
		return findDecoration(g, spv.DecorationPatch) == nil
	case shader.Domain, shader.Geometry:
		return findDecoration(g, spv.DecorationPatch) == nil && g.Space == ir.Input
	}
	return slices.Contains(s.perVertex, g)
}

func locationsOf(t *ir.Type) int {
	const bytesInLocation = 16
	switch {
	case t == nil:
		return 0
	case t.Kind == ir.Array || t.Kind == ir.Matrix:
		return t.Len * locationsOf(t.Elem)
	}
	return (max(t.Len, 1)*t.Scalar.Size() + bytesInLocation - 1) / bytesInLocation
}

// rejectSecondHitAttribute reports an intersection shader whose hits have attributes of two types.
func (s *splitter) rejectSecondHitAttribute(funcs []*ir.Func) {
	if s.entry.Stage != shader.Intersection {
		return
	}
	var first *ir.Global
	for _, fn := range funcs {
		for in := range fn.Body.All() {
			switch g := in.Global; {
			case g == nil || g.Space != ir.HitAttribute || g == first:
			case first == nil:
				first = g
			default:
				s.sink.Errorf(diag.Unsupported, s.entry.Func.Span, "in Vulkan, all the hits that a shader reports must have attributes of one type")
				return
			}
		}
	}
}

// placeTaskPayload gives an amplification shader the one variable that its mesh shaders read. A groupshared
// variable that is the only payload becomes that. Any other is copied to it.
func (s *splitter) placeTaskPayload() {
	if s.entry.Stage != shader.Amplification {
		return
	}
	var payloads []*ir.Inst
	for in := range s.entry.Func.Body.All() {
		if dispatchesMesh(in) && len(in.Args) > payloadArgument {
			payloads = append(payloads, in.Args[payloadArgument])
		}
	}
	if len(payloads) == 0 {
		return
	}
	g, t := payloads[0].Global, payloads[0].Type.Elem
	switch {
	case slices.ContainsFunc(payloads, func(p *ir.Inst) bool { return p.Type.Elem != t }):
		s.sink.Errorf(diag.Unsupported, s.entry.Func.Span, "all the payloads that a shader dispatches must have one type")
	case g != nil && (g.Space == ir.Group || g.Space == ir.TaskPayload) && !s.isUsedElsewhere(g) &&
		!slices.ContainsFunc(payloads, func(p *ir.Inst) bool { return p.Global != g }):
		g.Space = ir.TaskPayload
	default:
		s.copyPayloadsTo(&ir.Global{Name: "payload of " + s.entry.Func.Name, Type: t, Space: ir.TaskPayload})
	}
}

// payloadArgument follows the three counts of groups.
const payloadArgument = 3

func (s *splitter) isUsedElsewhere(g *ir.Global) bool {
	for _, e := range s.m.EntryPoints {
		if e == s.entry {
			continue
		}
		for _, fn := range reached(e.Func) {
			for in := range fn.Body.All() {
				if in.Global == g {
					return true
				}
			}
		}
	}
	return false
}

func (s *splitter) copyPayloadsTo(g *ir.Global) {
	b := s.b
	constant := func(n uint32) spv.Operand { return spv.Operand{Kind: spv.Constant, N: n} }
	group := constant(uint32(spv.ScopeWorkgroup))
	barrier := &ir.Asm{Block: &spv.Block{Insts: []spv.Inst{{Op: spv.OpControlBarrier, Operands: []spv.Operand{
		group, group, constant(uint32(spv.MemorySemanticsAcquireRelease | spv.MemorySemanticsWorkgroupMemory)),
	}}}}}
	b.Rewrite(s.entry.Func, func(in *ir.Inst) *ir.Inst {
		if dispatchesMesh(in) && len(in.Args) > payloadArgument {
			source := in.Args[payloadArgument]
			if source.Op != ir.OpVar {
				b.Asm(barrier, b.Types.Void()) // other threads may still be writing it
			}
			in.Args[payloadArgument] = s.global(g)
			b.Store(in.Args[payloadArgument], b.Load(source))
		}
		return in
	})
}
