// Package randprog tests the compiler with random ownership programs.
//
// [Generate] writes a valid program that logs when each of its values is made, used and destroyed.
// Programs also read lists, strings and objects that log nothing, late and by roundabout ways, so that
// the optimizer has destroys to hoist and a wrong hoist reads freed memory.
// [Check] runs programs in several ways, and requires one log, in which each value dies exactly once.
// [Shrink] cuts a program that fails down to the lines that matter.
package randprog

import (
	_ "embed"
	"fmt"
	"strings"
)

//go:embed prelude.slang
var prelude string

// runsPerProgram is how often main calls a program, which takes other branches each time.
const runsPerProgram = 4

// A Program is the contents of a namespace that has a function run.
type Program struct {
	Seed  uint64
	Lines []string
	// Shared goes once ahead of a batch whose first program has it, and Harness after the Lines. Shrinking leaves both alone.
	Shared, Harness string
}

// Generate returns the program for a seed, which is always the same one.
func Generate(seed uint64) Program {
	g := &generator{Writer: NewWriter(seed, 0), gone: variableSet{}}
	g.program()
	return Program{Seed: seed, Lines: append(g.declarations, g.Lines...)}
}

// String returns the program's own text, which needs the prelude.
func (p Program) String() string {
	return fmt.Sprintf("namespace p%d {\n%s\n%s}\n", p.Seed, strings.Join(p.Lines, "\n"), p.Harness)
}

// Source returns one file that runs the programs in turn. Sharing the prelude and a run of
// the C compiler makes a batch far cheaper than its programs are one by one.
func Source(programs ...Program) string {
	var text, main strings.Builder
	text.WriteString(prelude)
	for i, p := range programs {
		if i == 0 {
			text.WriteString(p.Shared)
		}
		fmt.Fprintf(&text, "\n%v", p)
		fmt.Fprintf(&main, "    dice = %du;\n    for (int i = 0; i < %d; i++) p%d::run();\n", uint32(p.Seed), runsPerProgram, p.Seed)
	}
	fmt.Fprintf(&text, "\nvoid main() {\n%s}\n", &main)
	return text.String()
}
