package lower

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/typed"
)

// A modeRule gives the execution mode that an attribute asks for in some stages, if it has that argument.
type modeRule struct {
	attribute, argument string
	appliesTo           func(shader.Stage) bool
	mode                spv.ExecutionMode
}

func anyStage(shader.Stage) bool         { return true }
func isFragment(s shader.Stage) bool     { return s == shader.Fragment }
func isMesh(s shader.Stage) bool         { return s == shader.Mesh }
func isTessellation(s shader.Stage) bool { return s == shader.Hull || s == shader.Domain }

var modeRules = [...]modeRule{
	{"earlydepthstencil", "", isFragment, spv.ExecutionModeEarlyFragmentTests},
	{"QuadDerivatives", "", isFragment, spv.ExecutionModeQuadDerivativesKHR},
	{"RequireFullQuads", "", isFragment, spv.ExecutionModeRequireFullQuadsKHR},
	{"MaximallyReconverges", "", anyStage, spv.ExecutionModeMaximallyReconvergesKHR},
	{"Shader64BitIndexing", "", anyStage, spv.ExecutionModeShader64BitIndexingEXT},
	{squareQuads, "", shader.Stage.HasGroups, spv.ExecutionModeDerivativeGroupQuadsKHR},
	{linearQuads, "", shader.Stage.HasGroups, spv.ExecutionModeDerivativeGroupLinearKHR},
	{"domain", "tri", isTessellation, spv.ExecutionModeTriangles},
	{"domain", "quad", isTessellation, spv.ExecutionModeQuads},
	{"domain", "isoline", isTessellation, spv.ExecutionModeIsolines},
	{"partitioning", "integer", isTessellation, spv.ExecutionModeSpacingEqual},
	{"partitioning", "pow2", isTessellation, spv.ExecutionModeSpacingEqual},
	{"partitioning", "fractional_even", isTessellation, spv.ExecutionModeSpacingFractionalEven},
	{"partitioning", "fractional_odd", isTessellation, spv.ExecutionModeSpacingFractionalOdd},
	{"outputtopology", "point", isTessellation, spv.ExecutionModePointMode},
	{"outputtopology", "triangle_cw", isTessellation, spv.ExecutionModeVertexOrderCw},
	{"outputtopology", "triangle_ccw", isTessellation, spv.ExecutionModeVertexOrderCcw},
	{"outputtopology", "point", isMesh, spv.ExecutionModeOutputPoints},
	{"outputtopology", "line", isMesh, spv.ExecutionModeOutputLinesEXT},
	{"outputtopology", "triangle", isMesh, spv.ExecutionModeOutputTrianglesEXT},
}

var inputPrimitives = [...]struct {
	modifier string
	mode     spv.ExecutionMode
}{
	{"point", spv.ExecutionModeInputPoints},
	{"line", spv.ExecutionModeInputLines},
	{"triangle", spv.ExecutionModeTriangles},
	{"lineadj", spv.ExecutionModeInputLinesAdjacency},
	{"triangleadj", spv.ExecutionModeInputTrianglesAdjacency},
}

func (e *gpuEntry) hasMode(mode spv.ExecutionMode) bool {
	return slices.ContainsFunc(e.entry.Modes, func(m ir.Mode) bool { return m.Mode == mode })
}

// addMode gives the entry point an execution mode, unless it has that one.
func (e *gpuEntry) addMode(mode spv.ExecutionMode, words ...uint32) {
	if !e.hasMode(mode) {
		e.entry.Modes = append(e.entry.Modes, ir.Mode{Mode: mode, Words: words})
	}
}

func (e *gpuEntry) intAttribute(name string, otherwise uint32) uint32 {
	if a := e.annotations.Attribute(name); a != nil && len(a.Args) > 0 {
		return uint32(a.Args[0].Int)
	}
	return otherwise
}

// setModes adds the execution modes that follow from the stage, the attributes and the parameters.
func (e *gpuEntry) setModes(params []*entryParameter) {
	if e.stage.HasGroups() {
		e.setGroupSize()
	}
	switch e.stage {
	case shader.Fragment:
		e.addMode(spv.ExecutionModeOriginUpperLeft)
	case shader.Hull:
		e.addMode(spv.ExecutionModeOutputVertices, e.intAttribute("outputcontrolpoints", 1))
		if e.annotations.Attribute("partitioning") == nil {
			e.addMode(spv.ExecutionModeSpacingEqual)
		}
	case shader.Geometry:
		e.setGeometryModes(params)
	case shader.Mesh:
		e.setMeshModes(params)
	}
	for i, a := range e.annotations.Attributes {
		if e.annotations.Attribute(a.Name) != &e.annotations.Attributes[i] {
			continue // the first of a name counts, here as elsewhere
		}
		for _, rule := range modeRules {
			matches := rule.argument == "" || len(a.Args) > 0 && strings.EqualFold(a.Args[0].Text, rule.argument)
			if matches && a.Name == rule.attribute && rule.appliesTo(e.stage) {
				e.addMode(rule.mode)
			}
		}
	}
}

// setGroupSize follows [numthreads], whose arguments may be specialization constants.
func (e *gpuEntry) setGroupSize() {
	args := []typed.Argument{{Int: 1}, {Int: 1}, {Int: 1}}
	if a := e.annotations.Attribute("numthreads"); a != nil {
		args = a.Args
	}
	var words []uint32
	for _, arg := range args {
		if arg.Kind == typed.RefArgument {
			e.groupSize = append(e.groupSize, e.specializationConstant(arg.Ref))
		} else {
			e.groupSize, words = append(e.groupSize, e.constantGlobal("groupSize", arg.Int)), append(words, uint32(arg.Int))
		}
	}
	if len(words) == len(args) {
		e.addMode(spv.ExecutionModeLocalSize, words...)
		return
	}
	for i, arg := range args {
		if arg.Kind != typed.RefArgument {
			e.mod.Globals = append(e.mod.Globals, e.groupSize[i])
		}
	}
	e.entry.Modes = append(e.entry.Modes, ir.Mode{Mode: spv.ExecutionModeLocalSizeId, IDs: e.groupSize})
}

// constantGlobal makes an int that is not yet in the module.
func (l *lowerer) constantGlobal(name string, n int64) *ir.Global {
	return &ir.Global{
		Name: l.unique(globalNames, name), Type: l.mod.Types.Scalar(scalar.Int32), ReadOnly: true,
		Init: &ir.Constant{Bits: uint64(scalar.Wrap(scalar.Int32, n))},
	}
}

func (e *gpuEntry) setGeometryModes(params []*entryParameter) {
	input := spv.ExecutionModeTriangles
	for _, p := range params {
		for _, primitive := range inputPrimitives {
			if p.has(primitive.modifier) {
				input = primitive.mode
			}
		}
		if series := typed.SeriesOf(p.typ); series.IsStream() {
			e.addMode([...]spv.ExecutionMode{
				spv.ExecutionModeOutputPoints, spv.ExecutionModeOutputLineStrip, spv.ExecutionModeOutputTriangleStrip,
			}[series-typed.PointStream])
		}
	}
	e.addMode(input)
	e.addMode(spv.ExecutionModeOutputVertices, e.intAttribute("maxvertexcount", 1))
	e.addMode(spv.ExecutionModeInvocations, e.intAttribute("instance", 1))
}

func (e *gpuEntry) setMeshModes(params []*entryParameter) {
	for _, p := range params {
		switch typed.SeriesOf(p.typ) {
		case typed.OutputVertices:
			e.addMode(spv.ExecutionModeOutputVertices, uint32(length(p.typ)))
		case typed.OutputIndices:
			e.addMode(spv.ExecutionModeOutputPrimitivesEXT, uint32(length(p.typ)))
		}
	}
}
