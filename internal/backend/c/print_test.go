package c_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/slango-lang/slango/internal/backend/c"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// parse reads IR as if from a file with an awkward name.
func parse(t *testing.T, text string) (*ir.Module, *source.Set) {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	files := &source.Set{}
	files.Add(`a "dir"\??/t.ir`, text)
	return m, files
}

func expect(want result) func(*testing.T, result) {
	return func(t *testing.T, got result) {
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("-want +got:\n%s", diff)
		}
	}
}

func readArchive(t *testing.T, path string) (text string, want result) {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{"code": "0"}
	for _, file := range archive.Files {
		parts[file.Name] = string(file.Data)
	}
	code, err := strconv.Atoi(strings.TrimSpace(parts["code"]))
	if err != nil {
		t.Fatal(err)
	}
	return parts["ir"], result{parts["stdout"], parts["stderr"], code}
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatal("no test programs:", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, want := readArchive(t, path)
			m, files := parse(t, text)
			runEach(t, m, files, everyBuild(), expect(want))
		})
	}
}

// bury wraps the body of each function in blocks.
func bury(m *ir.Module, depth int) {
	for _, f := range m.Funcs {
		b := ir.NewBuilder(m, f)
		for range depth {
			inner := f.Body.Insts
			f.Body.Insts = nil
			b.In(f.Body, func() {
				b.Block().Regions()[0].Insts = inner
				b.Unreachable()
			})
		}
	}
}

// The depths put the change from braces to labels at each level of the program in turn, and then past clang's limit.
func TestDeepControlFlow(t *testing.T) {
	t.Parallel()
	text, want := readArchive(t, "testdata/control.txtar")
	for _, depth := range []int{59, 60, 61, 62, 63, 1000} {
		t.Run(strconv.Itoa(depth), func(t *testing.T) {
			t.Parallel()
			m, files := parse(t, text)
			bury(m, depth)
			runEach(t, m, files, optimized(), expect(want))
		})
	}
}

func TestStackOverflowIsReported(t *testing.T) {
	t.Parallel()
	m, files := parse(t, `
entry @main
func @descend(%above: *int) noinline legal {
  %here: *int = var
  %depth: int = load %above
  store %here, %depth
  call @descend %here
  %back: int = load %here
  printf "%d" %back
  return
}
func @main(%argc: int, %argv: **uint8_t) -> int legal {
  printf "started\n"
  %top: *int = var
  store %top, %argc
  call @descend %top
  return %argc
}`)
	runEach(t, m, files, optimized(), expect(result{"started\n", "error: stack overflow\n", 134}))
}

func TestOnlyWhatIsUsedIsPrinted(t *testing.T) {
	t.Parallel()
	m, files := parse(t, `
struct $Unused { x: half }
func @twice(%count: int) -> int symbol "twice" legal {
  %sum: int = add %count, %count
  return %sum
}`)
	code := string(c.Print(m, files, c.Options{}).Text)
	for _, unwanted := range []string{"#include", "Unused", "sl_", "main"} {
		if strings.Contains(code, unwanted) {
			t.Errorf("%q is in:\n%s", unwanted, code)
		}
	}
	if want := `#line 3 "a \"dir\"\\\?\?/t.ir"` + "\ni32 f0_twice(i32 v0_count) {\n"; !strings.Contains(code, want) {
		t.Errorf("%q is not in:\n%s", want, code)
	}
}

func TestFreshAllocationsKeepTheirTypes(t *testing.T) {
	t.Parallel()
	const function = `
func @f(%%size: int64_t, %%given: *uint8_t) -> float legal {
  %%fresh: *uint8_t = runtime allocate %%size
  %%typed: *float = convert %s
  %%x: float = load %%typed
  return %%x
}`
	for operand, wantCopy := range map[string]bool{"%fresh": false, "%given": true} {
		m, files := parse(t, fmt.Sprintf(function, operand))
		code := string(c.Print(m, files, c.Options{}).Text)
		if strings.Contains(code, "memcpy") != wantCopy {
			t.Errorf("through %s, memcpy should be used: %v\n%s", operand, wantCopy, code)
		}
	}
}

func BenchmarkPrint(b *testing.B) {
	m, _ := arithmeticProgram(scalar.Int32)
	for b.Loop() {
		b.SetBytes(int64(len(c.Print(m, &source.Set{}, c.Options{}).Text)))
	}
}
