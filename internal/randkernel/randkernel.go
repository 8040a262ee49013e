// Package randkernel tests CPU kernels with random ones whose threads diverge.
//
// [Generate] writes a program for package randprog to run and shrink. It dispatches its kernel over sizes
// that are seldom a multiple of the lane count, and logs each thread's results. No kernel has a race,
// so vector code must log what the scalar interpreter does. For a kernel with waves, that interprets unoptimized lanes.
package randkernel

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/randprog"
)

var (
	//go:embed shared.slang
	shared string
	//go:embed harness.slang
	harness string
)

// Limits that keep a kernel small, since the C compiler takes most of a test's time.
const (
	maxNesting        = 4
	maxExprDepth      = 2
	subjectStatements = 9
	helperStatements  = 4
)

var groupSizes = [...][3]int{{1, 1, 1}, {3, 1, 1}, {7, 3, 1}, {8, 4, 1}, {16, 1, 1}, {21, 1, 1}, {32, 1, 1}, {5, 2, 2}, {4, 4, 1}, {35, 1, 1}, {31, 2, 1}}

// Generate returns the program for a seed, which is always the same one.
func Generate(seed uint64) randprog.Program {
	g := &generator{Writer: randprog.NewWriter(seed, 3)}
	size := randprog.PickOf(&g.Writer, groupSizes[:])
	g.hasWaves = g.OneIn(4)
	if g.OneIn(4) {
		g.groupSize = size[0] * size[1] * size[2]
		g.Emit("groupshared uint board[%d];", g.groupSize)
	}
	for len(g.helpers) < 2 && g.OneIn(3) {
		g.helper()
	}
	g.subject()
	fill := strings.NewReplacer("SIZE", fmt.Sprintf("%d, %d, %d", size[0], size[1], size[2]), "IS_WHOLE", fmt.Sprint(g.groupSize > 0))
	return randprog.Program{Seed: seed, Lines: g.Lines, Shared: shared, Harness: fill.Replace(harness)}
}

// generator writes one kernel from top to bottom.
type generator struct {
	randprog.Writer
	helpers []string
	// groupSize is zero unless the kernel has barriers.
	groupSize int
	hasWaves  bool
	budget    int // statements left to this function
	scope
}

// scope is what holds at a point of a function, and is restored at the end of a block.
type scope struct {
	variables []variable
	loops     []string // the labels of those that may be left
	// leave is the statement that returns, if one may.
	leave string
	// isConverged says that all threads of the group get here, so that they may meet at a barrier.
	isConverged bool
	// wantsUniform keeps an expression to what is the same in all threads of a group.
	wantsUniform bool
}

// A variable's kind is the letter that stands for its type in a formula.
type variable struct {
	name                 string
	kind                 byte
	isMutable, isUniform bool
}

func (g *generator) block(header string, fill func()) {
	g.Emit("%s {", header)
	outer := g.scope
	g.variables, g.loops = slices.Clone(g.variables), slices.Clone(g.loops)
	g.Nesting++
	fill()
	g.Nesting--
	g.scope = outer
	g.Emit("}")
}

// function writes a body whose variables all count towards its effect.
func (g *generator) function(header string, statements int, start scope) {
	g.budget = statements
	g.block(header, func() {
		g.scope = start
		g.variables = append(g.variables, variable{name: "id", kind: 'u'}, variable{name: "salt", kind: 'u', isUniform: true})
		if start.isConverged { // a thread that returns early leaves this for the others to read
			g.Emit("board[index] = id;")
		}
		for range 2 {
			g.declaration()
		}
		for g.budget > 0 {
			g.statement()
		}
		g.noteVariables(0)
		if start.leave != "" {
			g.Emit("%s", g.fill(start.leave, 1))
		}
	})
}

func (g *generator) helper() {
	name := g.NewName("helper")
	g.function(g.Pick("", "[noinline] ")+"uint "+name+"(uint id, uint x, float y, inout uint z)", helperStatements, scope{
		variables: []variable{{name: "x", kind: 'u'}, {name: "y", kind: 'f'}, {name: "z", kind: 'u', isMutable: true}},
		leave:     "return $u;",
	})
	g.helpers = append(g.helpers, name)
}

func (g *generator) subject() {
	start := scope{variables: []variable{{name: "index", kind: 'u'}, {name: "group", kind: 'u', isUniform: true}}, leave: "return;"}
	if g.groupSize > 0 {
		start.isConverged = true
	}
	g.function("void subject(uint id, uint index, uint group)", subjectStatements, start)
}
