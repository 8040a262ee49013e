package lower_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/ownership"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
)

// What programs print is tested by the root package, from testdata. These tests are for what only the IR shows.

const prelude = `
import std;
struct Key { int id; __init(int id) { this.id = id; } __deinit() {} }
struct Big { int cells[100]; }
`

func checked(t testing.TB, text string, loader *preprocess.Loader, path string) typed.Shaders {
	t.Helper()
	loader.Files, loader.Sink, loader.Version = &source.Set{}, &diag.Sink{}, syntax.VersionLegacy
	if loader.FS == nil {
		loader.FS = fstest.MapFS{path: {Data: []byte(prelude + text)}}
	}
	program := check.Load(check.Config{Files: loader.Files, Sink: loader.Sink, Loader: loader, Version: loader.Version}, path)
	if loader.Sink.Errors() > 0 {
		t.Fatalf("the checker rejects the program: %s", loader.Sink.Diagnostics()[0].Message)
	}
	return program
}

func lowered(t *testing.T, text string) *ir.Module {
	t.Helper()
	var sink diag.Sink
	m := lower.Program(checked(t, text, &preprocess.Loader{}, "test.slang"), &sink)
	if sink.Errors() > 0 {
		t.Fatalf("lowering rejects the program: %s", sink.Diagnostics()[0].Message)
	}
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	return m
}

func function(t *testing.T, m *ir.Module, name string) *ir.Func {
	t.Helper()
	for _, f := range m.Funcs {
		if f.Name == name {
			return f
		}
	}
	t.Fatalf("there is no function %s in\n%v", name, m)
	return nil
}

func TestInstructionCounts(t *testing.T) {
	const look = "int look(Big b) { return b.cells[0]; } static Big shared; static int other;"
	const node = `class Node { Optional<Node> next; List<int> items; } static Node root;
		int read(Node n) { return int(n.items.count); } void cut(Node n) { root.next = none; }`
	for _, c := range []struct {
		name, text string
		op         ir.Op
		want       int // in f
	}{
		{"no block without temporaries", "int f(int x) { { x += 1; } return x; }", ir.OpBlock, 0},
		{"one block for all temporaries", "int f() { return Key(1).id + Key(2).id; }", ir.OpBlock, 1},
		{"a consumed temporary is not parked", "void eat(__consuming Key k) {} void f() { eat(Key(1)); }", ir.OpVar, 0},
		{"unchanged locals are values", "int f(int x) { int y = x * 2; return y + x; }", ir.OpVar, 0},
		{"a local goes by address", look + "int f() { Big b; b.cells[0] = 1; return look(b); }", ir.OpLoad, 0},
		{"a global goes by address", look + "int f() { return look(shared); }", ir.OpLoad, 0},
		{"another global is no danger", look + "void g(Big b) { other++; } void f() { g(shared); }", ir.OpLoad, 0},
		{"a global that is written is copied", look + "void g(Big b) { shared.cells[1]++; } void f() { g(shared); }", ir.OpLoad, 1},
		{"indexing copies no array", "int f(int xs[50], int i) { return xs[i]; }", ir.OpVar, 0},
		{"a variable index is tested once", "int f(int xs[50], int i) { return xs[i]; }", ir.OpTrap, 1},
		{"a constant index is not tested", "int f(int xs[50]) { return xs[49]; }", ir.OpTrap, 0},
		{"a constant condition leaves no branch", "int f() { if (sizeof(int) == 4) return 1; return 2; }", ir.OpIf, 0},
		{"an endless loop needs no result", "int f() { for (;;) {} }", ir.OpTrap, 0},
		{"an inout parameter may be a global", look + "void g(Big b) { other++; } void f(inout Big b) { g(b); }", ir.OpLoad, 1},
		{"a local is not retained for a call", node + "void f() { let n = new Node(); cut(n); }", ir.OpCopy, 0},
		{"a parameter is not retained for a call", node + "void f(Node n) { cut(n); }", ir.OpCopy, 0},
		{"a field is not retained for a reader", node + "int f(Node n) { return read(n.next.value); }", ir.OpCopy, 0},
		{"a field that may be released is retained", node + "void f(Node n) { cut(n.next.value); }", ir.OpCopy, 1},
		{"plain changes need no retain", node + "void f(Node n) { if (let m = n.next) m.next.value.items[0]++; }", ir.OpCopy, 0},
		{"a reference that is always set is not tested", "class C { int x; } int f(C c) { return c.x; }", ir.OpTrap, 0},
		{"a list's element is not copied", "int f(List<Big> xs) { return xs[0].cells[0]; }", ir.OpVar, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, got := function(t, lowered(t, c.text), "f"), 0
			for in := range f.Body.All() {
				if in.Op == c.op {
					got++
				}
			}
			if got != c.want {
				t.Errorf("got %d of %v, want %d:\n%v", got, c.op, c.want, f)
			}
		})
	}
}

func TestConcreteArgumentNeedsNoDispatch(t *testing.T) {
	m := lowered(t, `
		interface INumbered { int number(); }
		extension Key : INumbered { int number() { return id; } }
		int ask(INumbered x) { return x.number(); }
		int f() { return ask(Key(1)); }`)
	for in := range function(t, m, "ask(Key)").Body.All() {
		if in.Op == ir.OpCall && strings.HasPrefix(in.Func.Name, "dispatch") {
			t.Errorf("the specialized function calls %s", in.Func.Name)
		}
	}
}

func TestConstantsBecomeData(t *testing.T) {
	m := lowered(t, "static const int2 table[2] = { int2(1, 2) * 3, int2(4) }; void main() {}")
	g := m.Globals[0]
	if !g.ReadOnly || g.Init == nil || g.Init.Elems[0].Elems[1].Bits != 6 || g.Init.Elems[1].Elems[0].Bits != 4 {
		t.Errorf("the table is not constant data:\n%v", m)
	}
}

func TestSymbols(t *testing.T) {
	m := lowered(t, `
		__extern_cpp int puts(NativeString text);
		export __extern_cpp int answer(Big b) { return puts(""); }
		export int abs(Key k) { return 0; }
		export __extern_cpp int main() { return 0; }`)
	for name, want := range map[string]string{"puts": "puts", "answer": "answer", "abs": "slang_abs", "main": ""} {
		if got := function(t, m, name).Symbol; got != want {
			t.Errorf("the symbol of %s is %q, want %q", name, got, want)
		}
	}
	if got := function(t, m, "answer").Sig.Params[0].Convention; got != ir.ByValue {
		t.Errorf("a function with C linkage takes a struct by convention %d", got)
	}
}

// After an error the module must still be fit for the ownership check, and give that nothing to add.
func TestErrorsDoNotCascade(t *testing.T) {
	paths, err := filepath.Glob("../../testdata/l*/wrong-*.slang")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no programs: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			loader := &preprocess.Loader{FS: os.DirFS(filepath.Dir(path))}
			program := checked(t, "", loader, filepath.Base(path))
			m := lower.Program(program, loader.Sink)
			before := loader.Sink.Errors()
			if err := ir.Verify(m); err != nil {
				t.Fatal(err)
			}
			for _, f := range m.Funcs {
				ownership.Check(f, loader.Sink)
			}
			if list := loader.Sink.Diagnostics(); before > 0 && loader.Sink.Errors() > before {
				t.Errorf("the ownership check adds: %s", list[len(list)-1].Message)
			}
		})
	}
}

func BenchmarkProgram(b *testing.B) {
	var text strings.Builder
	for i := range 200 {
		fmt.Fprintf(&text, `int f%d(List<Key> keys, Big big) {
			int total = 0;
			for (let key in keys) { if (key.id > Key(total).id) total += big.cells[key.id]; }
			return total;
		}`, i)
	}
	program := checked(b, text.String(), &preprocess.Loader{}, "bench.slang")
	b.ReportAllocs()
	for b.Loop() {
		lower.Program(program, &diag.Sink{})
	}
}
