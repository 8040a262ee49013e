package slango_test

import (
	"strings"
	"testing"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/growth"
)

// The measure is statements beyond those of the smallest program: bytes would count the digits of names.
func TestCodeGrowsLinearly(t *testing.T) {
	t.Parallel()
	for _, shape := range growth.CleanupShapes() {
		t.Run(shape.Name, func(t *testing.T) {
			t.Parallel()
			statements := func(n int) int {
				program, err := slango.Compile(growth.Main, slango.Options{FS: shape.Program(n), VerifyIR: true})
				if err != nil {
					t.Fatal(err)
				}
				return strings.Count(string(program.C()), ";")
			}
			base := statements(0)
			if small, large := statements(8)-base, statements(80)-base; large > 12*small {
				t.Errorf("ten times the source takes the code from %d to %d statements", small, large)
			}
		})
	}
}

func TestLargeCleanupsAgreeOnEveryBackEnd(t *testing.T) {
	t.Parallel()
	for _, shape := range growth.CleanupShapes() {
		t.Run(shape.Name, func(t *testing.T) {
			t.Parallel()
			options, args := slango.Options{FS: shape.Program(80), VerifyIR: true}, make([]string, 70)
			run := func(b backEnd) outcome { return b.run(t, b.compile(t, growth.Main, options), args...) }
			want := run(backEnds()[0])
			if strings.Count(want.Stdout, "\n") < len(args) {
				t.Fatalf("too few cleanups ran: %+v", want)
			}
			for _, b := range backEndsFor(shape.Name)[1:] {
				if got := run(b); got != want {
					t.Errorf("%s gives %+v, but the interpreter %+v", b.name, got, want)
				}
			}
		})
	}
}
