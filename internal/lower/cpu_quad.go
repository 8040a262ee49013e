package lower

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A kernel takes derivatives between the threads of a quad, which is four lanes of a wave, if its entry point says how to form those.

const squareQuads, linearQuads = "DerivativeGroupQuad", "DerivativeGroupLinear"

func (l *lowerer) formsQuads(entry types.Ref) bool {
	annotations := l.prog.Annotations(entry)
	return annotations.Attribute(squareQuads) != nil || annotations.Attribute(linearQuads) != nil
}

// checkQuads reports whether the quads of an entry point are squares, and an error if its group cannot be divided so.
func (l *lowerer) checkQuads(e *typed.EntryPoint, size []uint32) bool {
	isSquare := l.prog.Annotations(e.Func).Attribute(squareQuads) != nil
	switch at := e.Func.Decl.Span; {
	case isSquare && (size[0]%2 != 0 || size[1]%2 != 0):
		l.fatalf(diag.DerivativeGroupQuadMustBeMultiple2ForXYThreads, at, "[%s] needs a group whose width and height are even", squareQuads)
	case l.formsQuads(e.Func) && size[0]*size[1]*size[2]%4 != 0:
		l.fatalf(diag.DerivativeGroupLinearMustBeMultiple4ForTotalThreadCount, at, "[%s] needs a multiple of 4 threads in a group", linearQuads)
	}
	return isSquare
}

// hasQuads gives the bool that says whether the running entry point forms them.
func (f *function) hasQuads() *ir.Inst {
	if f.options.Target != shader.Kernel {
		return f.b.Bool(false)
	}
	return f.b.Convert(f.b.Types.Scalar(scalar.Bool), f.entryConstant("quads", func(entry types.Ref) int {
		if f.formsQuads(entry) {
			return 1
		}
		return 0
	}))
}

// difference gives how x changes along an axis of the quad: in the thread's own row or column if isFine, else in the first.
func (f *function) difference(x *ir.Inst, axis int, isFine bool) *ir.Inst {
	b, ignored := f.b, 3
	if isFine {
		ignored = 1 << axis
	}
	first := b.Binary(scalar.And, b.Wave(ir.WaveLane, 0), f.number(^ignored))
	return b.Binary(scalar.Sub, f.readLane(x, b.Binary(scalar.Or, first, f.number(1<<axis))), f.readLane(x, first))
}

func (c *libraryCall) derivativeOnCPU() *ir.Inst {
	if has, isKnown := c.hasQuads().Bits(); isKnown && has == 0 {
		c.errorf(whenRun, diag.Unsupported, "'%s' needs neighbouring threads", c.name()).
			Helpf("give a kernel's entry point [%s] or [%s]", squareQuads, linearQuads)
		return c.failed()
	}
	name, precision, _ := strings.Cut(c.name(), "_")
	along := func(axis int) *ir.Inst { return c.difference(c.args[0], axis, precision == "fine") }
	switch name {
	case "ddx":
		return along(0)
	case "ddy":
		return along(1)
	}
	return c.b.Binary(scalar.Add, c.b.Math(scalar.Abs, along(0)), c.b.Math(scalar.Abs, along(1)))
}
