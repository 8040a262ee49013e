package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// maxFoldSteps bounds the instructions that folding runs in callees.
const maxFoldSteps = 2000

// A folder runs code at compile time for as long as that only computes values: the initializer of a global,
// or the condition of a static_assert. It goes further than the builder, into aggregates, branches and calls.
type folder struct {
	*lowerer
	// values holds nil for a value that is not constant, which does no harm until something depends on it.
	values  map[*ir.Inst]*ir.Constant
	fuel    *int
	effects effects
}

// effects says what to make of code that reads or writes memory.
type effects bool

const (
	// forbidEffects is for code that is to be replaced by its result.
	forbidEffects effects = false
	ignoreEffects effects = true
)

// fold returns the constant that v is after code has run, or nil.
func (f *function) fold(code []*ir.Inst, v *ir.Inst, e effects) *ir.Constant {
	if v.Op == ir.OpConst && len(code) <= 1 {
		return &ir.Constant{Bits: v.Imm}
	}
	fuel := maxFoldSteps + int(f.inst.fn.InstCount)
	run := folder{f.lowerer, map[*ir.Inst]*ir.Constant{}, &fuel, e}
	if end, ok := run.code(code); !ok || end != nil {
		return nil
	}
	return run.value(v)
}

// code runs instructions, and returns the terminator that leaves them, if any.
func (r folder) code(code []*ir.Inst) (end *ir.Inst, ok bool) {
	for _, in := range code {
		if *r.fuel--; *r.fuel < 0 {
			return nil, false
		}
		switch {
		case in.Op == ir.OpExit || in.Op == ir.OpReturn:
			return in, true
		case in.Op == ir.OpBlock || in.Op == ir.OpIf:
			end, ok = r.structure(in)
		case in.Op == ir.OpCall:
			ok = r.call(in)
		case in.Op > ir.OpExtract:
			ok = r.effects == ignoreEffects && len(in.Regions()) == 0 && !in.Op.IsTerminator()
		default:
			ok = r.value(in) != nil || !mayTrap(in) || r.effects == ignoreEffects
		}
		if !ok || end != nil {
			return end, ok
		}
	}
	return nil, true
}

func mayTrap(in *ir.Inst) bool {
	return in.Op == ir.OpBinary && ir.CanDivideByZero(scalar.Op(in.Imm), in.Type.Scalar)
}

func (r folder) structure(in *ir.Inst) (end *ir.Inst, ok bool) {
	chosen := in.Regions()[0]
	if in.Op == ir.OpIf {
		cond := r.value(in.Args[0])
		if cond == nil {
			return nil, false
		}
		chosen = in.Regions()[1-cond.Bits]
	}
	if end, ok = r.code(chosen.Insts); !ok || end.Target != in {
		return end, ok
	}
	for i, result := range in.Results() {
		r.values[result] = r.value(end.Args[i])
	}
	return nil, true
}

func (r folder) call(in *ir.Inst) bool {
	callee := r.byFunc[in.Func]
	r.foldedCalls++
	r.complete(callee)
	if r.foldedCalls--; !callee.isFinished || callee.key.role != callable {
		return false
	}
	frame := folder{r.lowerer, map[*ir.Inst]*ir.Constant{}, r.fuel, r.effects}
	for i, param := range in.Func.Body.Params {
		frame.values[param] = r.value(in.Args[i])
	}
	end, ok := frame.code(in.Func.Body.Insts)
	if ok && len(end.Args) > 0 {
		r.values[in] = frame.value(end.Args[0])
	}
	return ok
}

func (r folder) value(in *ir.Inst) *ir.Constant {
	if in.Op == ir.OpConst || in.Op == ir.OpZero {
		return &ir.Constant{Bits: in.Imm}
	}
	c, known := r.values[in]
	if !known && in.Op >= ir.OpUnary && in.Op <= ir.OpExtract {
		args := make([]*ir.Constant, len(in.Args))
		for i, arg := range in.Args {
			args[i] = r.value(arg)
		}
		if !slices.Contains(args, nil) {
			c = foldOperation(in, args)
		}
		r.values[in] = c
	}
	return c
}

// partOf returns part i of a constant, which may leave out parts that are zero.
func partOf(c *ir.Constant, i int) *ir.Constant {
	if i < len(c.Elems) {
		return &c.Elems[i]
	}
	return &ir.Constant{}
}

func foldOperation(in *ir.Inst, args []*ir.Constant) *ir.Constant {
	switch {
	case in.Op == ir.OpExtract:
		return partOf(args[0], int(in.Imm))
	case in.Op == ir.OpMake:
		return aggregateOf(len(args), func(i int) *ir.Constant { return args[i] })
	case in.Op == ir.OpSelect && in.Args[0].Type.Kind == ir.Scalar:
		return args[2-args[0].Bits]
	case !in.Type.IsNumeric() || !in.Args[0].Type.IsNumeric():
		return nil
	case in.Op == ir.OpBitcast && in.Type.Scalar.Size() != in.Args[0].Type.Scalar.Size():
		return nil
	}
	return foldElements(in, in.Type, args)
}

func aggregateOf(n int, part func(i int) *ir.Constant) *ir.Constant {
	c := &ir.Constant{Elems: make([]ir.Constant, n)}
	for i := range c.Elems {
		elem := part(i)
		if elem == nil {
			return nil
		}
		c.Elems[i] = *elem
	}
	return c
}

// foldElements applies a numeric operation to each element of a t.
func foldElements(in *ir.Inst, t *ir.Type, args []*ir.Constant) *ir.Constant {
	if t.Kind == ir.Scalar {
		return foldScalar(in, args)
	}
	return aggregateOf(t.Len, func(i int) *ir.Constant {
		parts := slices.Clone(args)
		for j, arg := range in.Args {
			if arg.Type.Kind != ir.Scalar {
				parts[j] = partOf(args[j], i)
			}
		}
		return foldElements(in, t.Elem, parts)
	})
}

func foldScalar(in *ir.Inst, args []*ir.Constant) *ir.Constant {
	k, x := in.Args[0].Type.Scalar, make([]scalar.Bits, len(args))
	for i, arg := range args {
		x[i] = scalar.Bits(arg.Bits)
	}
	var result scalar.Bits
	switch {
	case in.Op == ir.OpSplat:
		result = x[0]
	case in.Op == ir.OpSelect:
		result = x[2-x[0]]
	case in.Op == ir.OpConvert:
		result = scalar.Convert(k, in.Type.Scalar, x[0])
	case in.Op == ir.OpUnary:
		result = scalar.Unary(scalar.Op(in.Imm), k, x[0])
	case in.Op == ir.OpBinary && (x[1] != 0 || !mayTrap(in)):
		result = scalar.Binary(scalar.Op(in.Imm), k, x[0], x[1])
	case in.Op == ir.OpMath && scalar.Math(in.Imm).IsExact():
		result = scalar.Apply(scalar.Math(in.Imm), k, x...)
	default:
		return nil
	}
	return &ir.Constant{Bits: uint64(result)}
}
