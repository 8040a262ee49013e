package randkernel

import (
	"context"
	"io"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/randprog"
	"github.com/slango-lang/slango/internal/source"
)

// withoutMasks interprets vector code in which every lane makes the accesses of one kind.
func withoutMasks(op ir.Op) randprog.Way {
	run := func(ctx context.Context, text string, stdout, stderr io.Writer) (int, error) {
		files := fstest.MapFS{"random.slang": {Data: []byte(text)}}
		program, err := slango.Compile("random.slang", slango.Options{FS: files, Optimize: slango.O1, Lanes: 8})
		if err != nil {
			return 0, err
		}
		m, err := ir.Parse(program.IR())
		if err != nil {
			return 0, err
		}
		b := ir.NewBuilder(m, nil)
		for _, f := range m.Funcs {
			b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
				if mask := len(in.Args) - 1; in.Op == op {
					in.Args[mask] = b.AllOn(in.Args[mask].Type.Len)
				}
				return in
			})
		}
		return interp.Run(ctx, m, &source.Set{}, interp.Options{Args: []string{"random"}, Stdout: stdout, Stderr: stderr})
	}
	return randprog.Way{Name: "unmasked", Run: run}
}

func TestCatchesLostMasks(t *testing.T) {
	t.Parallel()
	batch := randprog.Batch(Generate, 1, 3)
	outcome := func(op ir.Op) *randprog.Failure {
		return randprog.Check(t.Context(), []randprog.Way{randprog.Unverified(slango.O0), withoutMasks(op)}, batch...)
	}
	if failure := outcome(ir.OpSpread); failure != nil { // none is left
		t.Fatalf("with no fault: %v", failure)
	}
	for _, op := range []ir.Op{ir.OpLoadLanes, ir.OpStoreLanes, ir.OpGather, ir.OpScatter} {
		if got := outcome(op); got == nil || got.Symptom != randprog.Faulted && got.Symptom != randprog.Differed {
			t.Errorf("%v with no mask: got %v, want a fault or another log", op, got)
		}
	}
}
