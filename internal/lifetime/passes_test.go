package lifetime

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

func readTestdata(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// parse returns a module of text and the prelude, and the functions that text defines.
func parse(t testing.TB, text string) (*ir.Module, []*ir.Func) {
	t.Helper()
	m, err := ir.Parse(text + readTestdata(t, "prelude.ir"))
	if err != nil {
		t.Fatal(err)
	}
	return m, slices.DeleteFunc(slices.Clone(m.Funcs), func(f *ir.Func) bool { return !strings.Contains(text, "func @"+f.Name+"(") })
}

func mustVerify(t testing.TB, m *ir.Module, funcs ...*ir.Func) {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatal(err)
	}
	for _, f := range funcs {
		if err := ownership.Verify(f); err != nil {
			t.Fatalf("%v\n%v", err, f)
		}
	}
}

// Each pass must leave alone the functions whose names start with "kept", and turn the others into those of its .out file.
func TestPasses(t *testing.T) {
	for _, pass := range Passes() {
		t.Run(pass.Name, func(t *testing.T) {
			m, funcs := parse(t, readTestdata(t, pass.Name+".ir"))
			mustVerify(t, m, funcs...)
			before := map[*ir.Func]string{}
			for _, f := range funcs {
				before[f] = f.String()
			}
			pass.Run(m)
			mustVerify(t, m, funcs...)
			var changed []string
			for _, f := range funcs {
				if isKept := f.String() == before[f]; isKept != strings.HasPrefix(f.Name, "kept") {
					t.Errorf("the name belies the result:\n%v", f)
				} else if !isKept {
					changed = append(changed, f.String())
				}
			}
			golden.File(t, "testdata/"+pass.Name+".out", strings.Join(changed, "\n"))
		})
	}
}

// events lists the calls and destroys of a function that has one If, on the path through one of its regions.
func events(r *ir.Region, branch int) (list []string) {
	for _, in := range r.Insts {
		switch in.Op {
		case ir.OpCall:
			list = append(list, in.Func.Name)
		case ir.OpDestroy:
			list = append(list, "destroy "+in.Args[0].Text())
		case ir.OpIf:
			list = append(list, events(in.Regions()[branch], branch)...)
		}
	}
	return list
}

func TestHoistingGoesThroughAClosure(t *testing.T) {
	m, funcs := parse(t, readTestdata(t, "closure.ir"))
	right := funcs[0]
	HoistDestroys(m, InteriorLiveness(m))
	mustVerify(t, m, right)
	want := [][]string{
		{"Node.make", "Context.call", "destroy c", "destroy v", "work", "destroy k"},
		{"Node.make", "Context.call", "destroy c", "destroy k", "destroy v"},
	}
	if diff := cmp.Diff(want, [][]string{events(right.Body, 0), events(right.Body, 1)}); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestAMisplacedEndOfAClosureIsRejectedAndAddsNoDestroy(t *testing.T) {
	m, funcs := parse(t, readTestdata(t, "closure.ir"))
	misplaced := funcs[1]
	if ownership.Verify(misplaced) == nil {
		t.Error("the verifier accepts a closure that ends after what it captures")
	}
	HoistDestroys(m, InteriorLiveness(m))
	for branch := range 2 {
		path := events(misplaced.Body, branch)
		if n := strings.Count(strings.Join(path, "\n"), "destroy v"); n != 1 {
			t.Errorf("v is destroyed %d times: %q", n, path)
		}
	}
}
