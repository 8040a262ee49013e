// Package randdiff tests automatic differentiation with random functions.
//
// [Generate] writes a program for package randprog to run and shrink. The program takes the slope of its function in
// a random direction by forward mode, by reverse mode and by finite differences, and garbles its log if they differ
// or if a derivative has other effects than a plain call. [Shader] writes such a function for a GPU.
package randdiff

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/randprog"
)

var (
	//go:embed shared.slang
	shared string
	//go:embed judge.slang
	judge string
	//go:embed harness.slang
	harness string
	//go:embed shader.slang
	shader string
)

// Generate returns the program for a seed, which is always the same one.
func Generate(seed uint64) randprog.Program {
	g := &generator{Writer: randprog.NewWriter(seed, 1)}
	g.program()
	return randprog.Program{Seed: seed, Lines: g.Lines, Shared: shared + judge, Harness: harness}
}

// Shader returns a compute shader for a seed. It has no lists and no recursion, and its numbers are floats.
// Each thread writes two slopes that must agree.
func Shader(seed uint64) string {
	g := &generator{Writer: randprog.NewWriter(seed, 2), onGPU: true}
	g.program()
	return strings.ReplaceAll(shared+strings.Join(g.Lines, "\n")+shader, "double", "float")
}

// generator writes one program from top to bottom. Values grow at most linearly with the steps
// taken, so that finite differences stay accurate; and no list is ever empty.
type generator struct {
	randprog.Writer
	onGPU bool

	functions []*function
	current   *function
	budget    int // statements left to this function
	scope
}

// scope is what holds at a point of a function, and is restored at the end of a block.
type scope struct {
	variables []variable
	loops     []string // the labels of those that may be left
	// isDeferred says that control may not leave, and isCaught that a throw would be caught.
	isDeferred, isCaught bool
}

// A kind is a type, as the source spells it.
type kind string

const (
	number  kind = "double"
	vector  kind = "double3"
	array   kind = "double[3]"
	body    kind = "Body"
	list    kind = "List<double>"
	bag     kind = "Bag"
	table   kind = "List<List<double>>"
	span    kind = "Span<double>"
	window  kind = "MutableSpan<double>"
	matrix  kind = "double2x2"
	long    kind = "double[20]"
	crowd   kind = "Body[2]"
	maybe   kind = "Optional<double>"
	shape   kind = "IShape"
	gauge   kind = "Gauge"
	counter kind = "int"
)

// available returns k, or what stands for it on a GPU.
func (g *generator) available(k kind) kind {
	if g.onGPU && slices.Contains([]kind{list, bag, table, span, window, gauge}, k) {
		return array
	}
	return k
}

// A variable is a name, or a path to a part of what one holds.
type variable struct {
	name      string
	kind      kind
	isMutable bool
}

func (v variable) root() string {
	return v.name[:strings.IndexAny(v.name+".", ".[")]
}

func pick[T any](g *generator, items ...T) T { return randprog.PickOf(&g.Writer, items) }

// declare brings a variable into scope, with its parts that can stand for others.
func (g *generator) declare(v variable) {
	g.variables = append(g.variables, v)
	part := func(path string, k kind) { g.declare(variable{v.name + path, k, v.isMutable}) }
	switch v.kind {
	case body:
		part(".mass", number)
	case bag:
		part(".weight", number)
		part(".items", list)
	case gauge:
		part(".held", number)
	case crowd:
		part("[0]", body)
		part("[1]", body)
	case table:
		part("[0]", list)
		part("[1]", list)
	}
}

// find returns a variable of a kind that passes a test.
func (g *generator) find(k kind, passes func(variable) bool) (found variable, ok bool) {
	seen := 0
	for _, v := range g.variables {
		if v.kind == k && passes(v) {
			if seen++; g.OneIn(seen) {
				found = v
			}
		}
	}
	return found, seen > 0
}

func isAny(variable) bool       { return true }
func isMutable(v variable) bool { return v.isMutable }
