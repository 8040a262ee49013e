package randprog

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lifetime"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/ownership"
	"github.com/slango-lang/slango/internal/pipeline"
	"github.com/slango-lang/slango/internal/preprocess"
	"github.com/slango-lang/slango/internal/source"
)

// A fault spoils one range of a correct liveness.
type fault func(r *lifetime.Range)

// swiftsFault acts as if a non-escaping closure ended after the destroy of its capture, and that were
// a use: liveness then goes past the destroy, which stays, and hoisting adds a second on that path.
func swiftsFault(r *lifetime.Range) {
	if slices.ContainsFunc(r.Dependents, func(in *ir.Inst) bool { return in.Type.Closure }) {
		r.Ends = append(r.Ends, r.Destroys[0])
	}
}

// losesAPath forgets the last destroy of a value that ends in several places.
func losesAPath(r *lifetime.Range) {
	if len(r.Ends) > 1 {
		r.Ends = r.Ends[:len(r.Ends)-1]
	}
}

func (spoil fault) in(live lifetime.Liveness) lifetime.Liveness {
	return func(f *ir.Func) []lifetime.Range {
		ranges := live(f)
		for i := range ranges {
			spoil(&ranges[i])
		}
		return ranges
	}
}

// hoistingWith interprets programs after one optimization: hoisting, with a fault in it.
func hoistingWith(spoil fault, verify bool) Way {
	run := func(ctx context.Context, text string, stdout, stderr io.Writer) (int, error) {
		var files source.Set
		var sink diag.Sink
		loader := &preprocess.Loader{Files: &files, Sink: &sink, FS: fstest.MapFS{"random.slang": {Data: []byte(text)}}}
		m := lower.Program(check.Load(check.Config{Files: &files, Sink: &sink, Loader: loader}, "random.slang"), &sink)
		bodies := filter(m.Funcs, func(f *ir.Func) bool { return f.Body != nil })
		for _, f := range bodies {
			ownership.Check(f, &sink)
			ownership.ExpandCleanups(m, f)
		}
		lifetime.HoistDestroys(m, spoil.in(lifetime.InteriorLiveness(m)))
		for _, f := range bodies {
			if err := ownership.Verify(f); verify && err != nil {
				panic(err)
			}
		}
		if pipeline.Legalize(m, &sink); sink.Errors() > 0 {
			return 0, errors.New("the program has errors")
		}
		return interp.Run(ctx, m, &files, interp.Options{Args: []string{"random"}, Stdout: stdout, Stderr: stderr})
	}
	return Way{Name: "hoisted", Run: run}
}

// Each fault must be caught by the verifier and, apart from that, by running the programs.
func TestCatchesFaultyHoisting(t *testing.T) {
	t.Parallel()
	batch := Batch(Generate, 1, 60)
	outcome := func(spoil fault, verify bool) *Failure {
		return Check(t.Context(), []Way{Interpreted(slango.O0), hoistingWith(spoil, verify)}, batch...)
	}
	if failure := outcome(func(*lifetime.Range) {}, true); failure != nil {
		t.Fatalf("with no fault: %v", failure)
	}
	for name, test := range map[string]struct {
		spoil  fault
		report string
	}{
		"Swift's":   {swiftsFault, "free"},
		"lost path": {losesAPath, "leak"},
	} {
		if got := outcome(test.spoil, true); got == nil || got.Symptom != Panicked {
			t.Errorf("%s fault, verified: got %v, want a panic", name, got)
		}
		if got := outcome(test.spoil, false); got == nil || got.Symptom != Faulted || !strings.Contains(got.Detail, test.report) {
			t.Errorf("%s fault, run: got %v, want a report with %q", name, got, test.report)
		}
	}
}
