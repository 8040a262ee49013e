package main

import (
	"context"
	"os"
	"slices"
	"time"

	"github.com/slango-lang/slango"
)

// ownedLocals make the body of a function with n owned locals. It may use the int x and add to total.
var ownedLocals = [...]pattern{
	{"with destructors", func(n int) string {
		return repeat(n, "let r%[1]d = Resource(%[1]d);\n")
	}},
	{"with exits and moves between", func(n int) string {
		return repeat(n, "var r%[1]d = Resource(%[1]d);\nif (x == %[1]d) return;\nif (x == -%[1]d) consume(r%[1]d);\n")
	}},
	{"lists read through spans", func(n int) string {
		return repeat(n, "List<int> l%[1]d = { x };\ntotal += l%[1]d.span()[0];\n")
	}},
	{"references to one object", func(n int) string {
		return "let first = new Object();\n" + repeat(n, "let o%[1]d = first;\ntotal += o%[1]d.value++;\n")
	}},
}

const ownedPrelude = `import std;
struct Resource { int id; __deinit() { printf("%d\n", id); } }
class Object { int value = 0; }
void consume(__consuming Resource r) {}
static int total = 0;
`

// compileTime shows how slango's share of a build, from source to optimized C, grows with ten times the owned locals.
func (b *bench) compileTime(context.Context) error {
	const few, many = 1000, 10000
	b.row("compiling owned locals\t%d\t%d\tgrowth", few, many)
	for _, p := range ownedLocals {
		small, err := b.timeToC(p.body(few))
		if err != nil {
			return err
		}
		large, err := b.timeToC(p.body(many))
		if err != nil {
			return err
		}
		b.row("%s\t%d ms\t%d ms\t%.1fx", p.name, small.Milliseconds(), large.Milliseconds(), large.Seconds()/small.Seconds())
	}
	return nil
}

// timeToC returns the median time to turn a function with the given body into C.
func (b *bench) timeToC(body string) (time.Duration, error) {
	text := ownedPrelude + "void work(int x)\n{\n" + body + "}\n" +
		"int main(int argc, NativeString* argv) { work(argc); return total; }\n"
	path := b.source("locals.slang")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		return 0, err
	}
	var times [3]time.Duration
	for i := range times {
		start := time.Now()
		program, err := slango.Compile(path, slango.Options{})
		if err != nil {
			return 0, err
		}
		program.C()
		times[i] = time.Since(start)
	}
	slices.Sort(times[:])
	return times[1], nil
}
