package varying

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// Inputs never change, so a value that was read from one can stand for its place, however it has been passed around.

// findPerVertexInputs gives the inputs that the entry point reads at some vertex a value for each.
func (s *splitter) findPerVertexInputs() {
	for in := range s.entry.Func.Body.All() {
		if in.Op == ir.OpInterpolate && ir.Interpolation(in.Imm) == ir.AtVertex {
			eachPiece(in.Args[0], func(piece *ir.Inst) {
				if w := s.wiringOf(piece); w != nil && w.Variable != nil {
					s.makePerVertex(w.Variable)
				}
			})
		}
	}
}

func (s *splitter) makePerVertex(g *ir.Global) {
	const corners = 3
	if flat := g.Decoration(spv.DecorationFlat); flat != nil && g.Decoration(spv.DecorationLocation) != nil {
		flat.Kind, g.Type, s.perVertex = spv.DecorationPerVertexKHR, s.m.Types.Array(g.Type, corners), append(s.perVertex, g)
	}
}

// eachPiece visits the values that x was put together from, or else x.
func eachPiece(x *ir.Inst, visit func(*ir.Inst)) {
	if x.Op != ir.OpMake && x.Op != ir.OpSplat {
		visit(x)
		return
	}
	for _, part := range x.Args {
		eachPiece(part, visit)
	}
}

// wiringOf returns that of the varying that a value or place is a part of, or nil.
func (s *splitter) wiringOf(x *ir.Inst) *ir.Wiring {
	switch x.Op {
	case ir.OpGlobal:
		return s.links[x.Global]
	case ir.OpLoad, ir.OpField, ir.OpExtract, ir.OpElement:
	default:
		return nil
	}
	switch w := s.wiringOf(x.Args[0]); {
	case w == nil || x.Op == ir.OpLoad || w.Variable != nil:
		return w
	case w.Parts != nil && x.Op != ir.OpElement:
		return w.Parts[x.Imm]
	default:
		return w.Each
	}
}

func (s *splitter) originOf(x *ir.Inst) (path, bool) {
	p, ok := s.origins[x]
	if !ok && x.Op == ir.OpExtract {
		if p, ok = s.originOf(x.Args[0]); ok {
			p = s.part(p, int(x.Imm))
		}
	}
	return p, ok
}

// interpolate gives x, which is all or a part of the operand of in, where in asks for it.
func (s *splitter) interpolate(in, x *ir.Inst) *ir.Inst {
	p, ok := s.originOf(x)
	if !ok && (x.Op == ir.OpMake || x.Op == ir.OpSplat) {
		parts := make([]*ir.Inst, len(x.Args))
		for i, part := range x.Args {
			parts[i] = s.interpolate(in, part)
		}
		return s.b.Emit(x.Op, x.Type, parts...)
	}
	var g *ir.Global
	if ok {
		g = p.wiring.Variable
	}
	at := ir.Interpolation(in.Imm)
	switch {
	case at == ir.AtVertex && !slices.Contains(s.perVertex, g):
		s.errorf(diag.GetAttributeAtVertexMustReferToPerVertexInput,
			"'GetAttributeAtVertex' needs an input of a fragment shader that is declared 'nointerpolation' or 'pervertex'")
	case at == ir.AtVertex:
		p.vertex = in.Args[1]
		return s.read(p, s.b.Load)
	case g == nil || g.Space != ir.Input:
		s.errorf(diag.NotAnInput, "only an input of a fragment shader, unchanged, can be evaluated elsewhere in the pixel")
	case g.Decoration(spv.DecorationFlat) != nil || slices.Contains(s.perVertex, g):
	case g.Type.Scalar != scalar.Float:
		s.errorf(diag.Unsupported, "Vulkan evaluates only inputs of 32-bit floats elsewhere in the pixel")
	default:
		return s.read(p, func(place *ir.Inst) *ir.Inst { return s.evaluate(place, at, in.Args[1:]) })
	}
	return x
}

func (s *splitter) evaluate(place *ir.Inst, at ir.Interpolation, where []*ir.Inst) *ir.Inst {
	name := [...]spv.GLSL{
		ir.AtCentroid: spv.GLSLInterpolateAtCentroid, ir.AtSample: spv.GLSLInterpolateAtSample, ir.AtOffset: spv.GLSLInterpolateAtOffset,
	}[at]
	args, t := append([]*ir.Inst{place}, where...), place.Type.Elem
	operands := []spv.Operand{{Kind: spv.Type}, {Kind: spv.Result}, {Kind: spv.GLSL450}, {N: uint32(name)}}
	for i := range args {
		operands = append(operands, spv.Operand{Kind: spv.Value, N: uint32(i)})
	}
	block := &spv.Block{Insts: []spv.Inst{{Op: spv.OpExtInst, Operands: operands}}}
	return s.b.Asm(&ir.Asm{Block: block, Types: []*ir.Type{t}, Pure: true}, t, args...)
}
