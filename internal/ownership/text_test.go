package ownership

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// A sample is a file of testdata, followed by the declarations that all of them share.
type sample struct {
	module *ir.Module
	files  source.Set
	lines  []string
}

func readTestdata(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func load(t testing.TB, name string) *sample {
	t.Helper()
	text := readTestdata(t, name) + readTestdata(t, "prelude.ir")
	m, err := ir.Parse(text)
	if err == nil {
		err = ir.Verify(m)
	}
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	s := &sample{module: m, lines: strings.Split(text, "\n")}
	s.files.Add(name, text)
	return s
}

func (s *sample) defined() []*ir.Func {
	return slices.DeleteFunc(slices.Clone(s.module.Funcs), func(f *ir.Func) bool { return f.Body == nil })
}

func (s *sample) line(at source.Span) int { return s.files.Locate(at.Start).Line }

// marks returns what follows each "//! " in the file, after its line number.
func (s *sample) marks() (marks []string) {
	for i, line := range s.lines {
		for _, mark := range strings.Split(line, " //! ")[1:] {
			marks = append(marks, fmt.Sprintf("%3d: %s", i+1, mark))
		}
	}
	return marks
}

func (s *sample) expectMarks(t *testing.T, got []string) {
	t.Helper()
	want := s.marks()
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-marked +reported)\n%s", diff)
	}
}

func TestCheckReports(t *testing.T) {
	for _, name := range []string{"moves.ir", "parameters.ir", "borrows.ir", "nonescaping.ir"} {
		t.Run(name, func(t *testing.T) {
			s := load(t, name)
			var got []string
			for _, f := range s.defined() {
				var sink diag.Sink
				Check(f, &sink)
				if isChecked := f.Stage == ir.Checked; isChecked != (sink.Errors() == 0) {
					t.Errorf("%s is %v after %d errors", f.Name, f.Stage, sink.Errors())
				} else if isChecked {
					ExpandCleanups(s.module, f)
					mustVerify(t, s.module, f)
				}
				for _, d := range sink.Diagnostics() {
					got = append(got, fmt.Sprintf("%3d: %d %s", s.line(d.Span), d.Code, d.Message))
					for _, note := range d.Notes {
						got = append(got, fmt.Sprintf("%3d: %s", s.line(note.Span), note.Message))
					}
				}
			}
			s.expectMarks(t, got)
		})
	}
}

func TestErrorInInstanceIsAtItsOrigin(t *testing.T) {
	s := load(t, "moves.ir")
	f := s.defined()[0]
	f.Origin = source.Span{Start: 1, End: 2}
	var sink diag.Sink
	Check(f, &sink)
	if all := sink.Diagnostics(); len(all) != 1 || all[0].Span != f.Origin || !strings.Contains(s.lines[s.line(all[0].Notes[0].Span)-1], "@look") {
		t.Errorf("got %+v, want one error at the origin with a note at the use", all)
	}
}

func TestExpandCleanups(t *testing.T) {
	s := load(t, "expand.ir")
	var texts []string
	for _, f := range s.defined() {
		mustVerify(t, s.module, f)
		ExpandCleanups(s.module, f)
		mustVerify(t, s.module, f)
		texts = append(texts, f.String())
	}
	golden.File(t, "testdata/expand.out", strings.Join(texts, "\n"))
}

// A function is marked with its fault, if it has one.
func TestVerify(t *testing.T) {
	for _, name := range []string{"invalid.ir", "endings.ir"} {
		s := load(t, name)
		for _, f := range s.defined() {
			_, want, isFaulty := strings.Cut(s.lines[s.line(f.Span)-1], " //! ")
			if err := Verify(f); (err != nil) != isFaulty || isFaulty && !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", f.Name, err, want)
			}
		}
	}
}

func TestDependences(t *testing.T) {
	s := load(t, "dependences.ir")
	links := [...]string{Inside: "is inside", Views: "views", Captures: "captures", Shares: "shares"}
	name := func(v *ir.Inst) string {
		if v.Text() == "" {
			return v.Op.String()
		}
		return v.Text()
	}
	var got []string
	for in := range s.defined()[0].Body.All() {
		for d := range Dependences(in) {
			subject := name(d.Dependent)
			if d.Stored {
				subject = "*" + subject
			}
			got = append(got, fmt.Sprintf("%3d: %s %s %s", s.line(in.Span), subject, links[d.Link], name(d.On)))
		}
	}
	s.expectMarks(t, got)
}

func TestPlainFunctionAllocatesNothing(t *testing.T) {
	m, err := ir.Parse("func @f(%x: int) -> int {\n%v: *int = var\nstore %v, %x\n%0: int = load %v\nreturn %0\n}\n")
	if err != nil {
		t.Fatal(err)
	}
	var sink diag.Sink
	allocations := testing.AllocsPerRun(10, func() {
		Check(m.Funcs[0], &sink)
		ExpandCleanups(m, m.Funcs[0])
	})
	if allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}
