// Package growth writes programs that are large in one way, for the tests and benchmarks which
// hold the compiler to linear cost.
package growth

import (
	"fmt"
	"slices"
	"strings"
	"testing/fstest"
)

// A Shape is one way in which a program gets big.
type Shape struct {
	Name string
	// Small is a size at which the shape, and not start-up, is what a compile costs. Ten times it is within the limits.
	Small int
	// OnlyCPU marks a shape that no shader has, and OnlyShader one that no program has.
	OnlyCPU, OnlyShader bool
	// Faulty marks a shape that has errors.
	Faulty bool
	// declare writes what goes ahead of `int work(int x)`, and body the statements of that, which may change x.
	declare, body func(n int) string
	// module, if set, writes the file mI.slang, for each I from 1 to n.
	module func(i int) string
}

// Shapes returns them all.
func Shapes() []Shape {
	return slices.Concat(functionShapes(), nestingShapes(), declarationShapes(), genericShapes(), lookupShapes(), overloadShapes(), CleanupShapes(), programShapes(),
		derivativeShapes(), shaderShapes(), textShapes(), diagnosticShapes())
}

// Main is the name of the file to compile.
const Main = "main.slang"

// A Target is what a shape is compiled to.
type Target string

// The targets. A Kernel is a shader for the CPU.
const (
	Program Target = "program"
	SPIRV   Target = "spirv"
	Kernel  Target = "kernel"
)

// Targets returns those that the shape has.
func (s Shape) Targets() []Target {
	switch {
	case s.OnlyCPU, s.Faulty:
		return []Target{Program}
	case s.OnlyShader:
		return []Target{SPIRV, Kernel}
	}
	return []Target{Program, SPIRV, Kernel}
}

// Files returns the program or the shader of size n.
func (s Shape) Files(target Target, n int) fstest.MapFS {
	if target == Program {
		return s.Program(n)
	}
	return s.Shader(n)
}

// Program returns the files of a CPU program of size n. It prints what `work` makes of its count of arguments.
func (s Shape) Program(n int) fstest.MapFS {
	return s.files(n, `void main(int argc, NativeString* argv) { printf("%d\n", work(argc)); }`)
}

// Shader returns the files of a compute shader of size n.
func (s Shape) Shader(n int) fstest.MapFS {
	return s.files(n, `RWStructuredBuffer<int> results;
[shader("compute")] [numthreads(16, 1, 1)]
void run(uint id : SV_DispatchThreadID) { results[id] = work(results[id]); }`)
}

func (s Shape) files(n int, start string) fstest.MapFS {
	files := fstest.MapFS{}
	var declarations string
	if s.declare != nil {
		declarations = s.declare(n)
	}
	files[Main] = &fstest.MapFile{Data: fmt.Appendf(nil, "%s\nint work(int x)\n{\n%s\nreturn x;\n}\n%s\n", declarations, s.body(n), start)}
	for i := 1; i <= n && s.module != nil; i++ {
		files[fmt.Sprintf("m%d.slang", i)] = &fstest.MapFile{Data: []byte(s.module(i))}
	}
	return files
}

// numbered fills in a template for the number i: # is i, @ is i - 1, and ` is i / 2.
func numbered(template string, i int) string {
	var text strings.Builder
	for j, c := range []byte(template) {
		switch {
		case c == '#' && !isDirective(template[j+1:]):
			fmt.Fprint(&text, i)
		case c == '@':
			fmt.Fprint(&text, i-1)
		case c == '`':
			fmt.Fprint(&text, i/2)
		default:
			text.WriteByte(c)
		}
	}
	return text.String()
}

func isDirective(text string) bool { return text != "" && text[0] >= 'a' && text[0] <= 'z' }

// text returns a writer of templates. Those at odd places are filled in for each number from 1 to n, and the others once, for n.
func text(templates ...string) func(n int) string {
	return func(n int) string {
		var all strings.Builder
		for place, template := range templates {
			if place%2 == 0 {
				all.WriteString(numbered(template, n))
				continue
			}
			for i := 1; i <= n; i++ {
				all.WriteString(numbered(template, i))
			}
		}
		return all.String()
	}
}

// each is text for one repeated line.
func each(line string) func(n int) string { return text("", line+"\n") }

func module(template string) func(i int) string {
	return func(i int) string { return numbered(template, i) }
}
