package spmd

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A flattener rebuilds a function so that every value is a leaf, and so is uniform or not as a whole:
//
//	%p: float3 = load %at                    %0: *float = element %at, 0; %x: float = load %0; ...
//	%q: float3 = mul %p, %p                  %1: float = mul %x, %x; ...
//
// A variable that is only reached by fixed paths becomes one for each leaf. A bulky value is the address of a copy
// that never changes. A result of several leaves goes through a pointer, which is the last parameter. There is
// no Tag: the Payload one past a union's last case is the place of its tag. Nothing outside this package sees such code.
type flattener struct {
	*program
	b      *ir.Builder
	values [][]*ir.Inst // by old ID: a value's leaves, or the copy of a construct
	// pieces holds, by the old ID of a place in a variable that is taken apart, the variables for its leaves.
	pieces  [][]*ir.Inst
	isWhole []bool // by the old ID of a Var
	uses    []int32
	result  *ir.Inst
	// keepsTags says that the builder is in a function that is not flat.
	keepsTags bool
}

// flatSignature returns the signature that a function has once it is flat.
func (p *program) flatSignature(sig *ir.Signature) *ir.Signature {
	flat := &ir.Signature{Result: p.m.Types.Void()}
	for _, param := range sig.Params {
		for _, t := range p.carriers(param.Type) {
			flat.Params = append(flat.Params, ir.Param{Type: t})
		}
	}
	if isLeaf(sig.Result) {
		flat.Result = sig.Result
	} else if sig.Result.Kind != ir.Void {
		flat.Params = append(flat.Params, ir.Param{Type: p.m.Types.Pointer(sig.Result)})
	}
	return flat
}

// carriers returns the types of the values that stand for a t.
func (p *program) carriers(t *ir.Type) []*ir.Type {
	if p.isBulky(t) {
		return []*ir.Type{p.m.Types.Pointer(t)}
	}
	return p.shapes.of(t).leaves
}

func (p *program) isBulky(t *ir.Type) bool { return !isLeaf(t) && p.shapes.of(t).isBulky }

// flatten gives f, which has its flat signature already, the body to match.
func (p *program) flatten(f *ir.Func) {
	old, n := f.Body, f.InstCount
	fl := &flattener{
		program: p, b: p.b,
		values: make([][]*ir.Inst, n), pieces: make([][]*ir.Inst, n), isWhole: make([]bool, n), uses: make([]int32, n),
	}
	for in := range old.All() {
		for i, arg := range in.Args {
			fl.uses[arg.ID]++
			if arg.Type.Kind == ir.Pointer && (!isAccess(in, i) || in.Op == ir.OpElement && !isFixedPath(in)) {
				fl.isWhole[arg.Outermost().ID] = true
			}
		}
	}
	f.Disown()
	params := fl.b.Begin(f)
	for _, param := range old.Params {
		count := len(p.carriers(param.Type))
		fl.values[param.ID], params = params[:count:count], params[count:]
		if isLeaf(param.Type) {
			fl.leaf(param).With(param.Flags).SetText(param.Text())
		}
	}
	if len(params) > 0 {
		fl.result = params[0]
	}
	fl.insts(old.Insts)
}

// splitArithmetic rewrites that on a vector or matrix which is bulky, since only the parts of one are ever values.
func (p *program) splitArithmetic(in *ir.Inst) *ir.Inst {
	isElementwise := in.Op >= ir.OpUnary && in.Op <= ir.OpConvert || in.Op == ir.OpSplat
	if !isElementwise || !in.Type.IsNumeric() || !p.isBulky(in.Type) {
		return in
	}
	var byParts func(t *ir.Type, args []*ir.Inst) *ir.Inst
	byParts = func(t *ir.Type, args []*ir.Inst) *ir.Inst {
		switch {
		case p.isBulky(t):
			return p.b.MakeEach(t, func(i int) *ir.Inst { return byParts(t.Elem, p.b.PartsOf(args, i)) })
		case in.Op == ir.OpSplat:
			return p.b.Splat(t, args[0])
		}
		return p.b.Like(in, t, args...)
	}
	return byParts(in.Type, in.Args)
}

// isFixedPath reports an Element whose index is a constant in range.
func isFixedPath(in *ir.Inst) bool {
	index, isConstant := in.Args[1].Bits()
	return isConstant && uint64(index) < uint64(in.Args[0].Type.Elem.Len)
}

func (fl *flattener) leaf(x *ir.Inst) *ir.Inst { return fl.values[x.ID][0] }

func (fl *flattener) insts(list []*ir.Inst) {
	for i, in := range list {
		fl.b.Span, fl.b.Inlined = in.Span, in.Inlined
		switch {
		case in.Op.HasLabel():
			fl.construct(in)
		case in.Op.IsTerminator():
			fl.terminator(in)
		case fl.isBulky(in.Type) && in.Op != ir.OpBitcast && in.Op <= ir.OpPack:
			fl.bulky(in, list[i+1])
		case in.Op >= ir.OpVar && in.Op <= ir.OpPayload && in.Op != ir.OpPack:
			fl.values[in.ID] = fl.access(in)
		default:
			fl.values[in.ID] = fl.value(in)
		}
	}
}

func (fl *flattener) value(in *ir.Inst) []*ir.Inst {
	b := fl.b
	switch in.Op {
	case ir.OpZero:
		return fl.zeros(in.Type)
	case ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect, ir.OpConvert:
		return fl.elementwise(in)
	case ir.OpBitcast:
		return fl.bitcast(in)
	case ir.OpMake:
		return fl.flatList(in.Args)
	case ir.OpSplat:
		return slices.Repeat(fl.values[in.Args[0].ID], len(fl.carriers(in.Type)))
	case ir.OpExtract:
		whole := in.Args[0]
		if fl.isBulky(whole.Type) {
			return fl.load(b.PartOf(fl.address(whole), int(in.Imm)))
		}
		return fl.shapes.of(whole.Type).part(fl.values[whole.ID], int(in.Imm))
	case ir.OpPack:
		leaves := fl.zeros(in.Type)
		copy(fl.shapes.of(in.Type).part(leaves, int(in.Imm)), fl.values[in.Args[0].ID])
		leaves[len(leaves)-1] = b.Int(scalar.Uint32, int64(in.Imm)+1)
		return leaves
	case ir.OpCall:
		if fl.flat[in.Func] != nil {
			return fl.call(in.Func, in.Type, fl.flatList(in.Args))
		}
	}
	if slices.ContainsFunc(in.Args, isAggregate) || isAggregate(in) {
		return fl.throughMemory(in)
	}
	return []*ir.Inst{like(b, in, in.Type, fl.flatList(in.Args)...)}
}

func isAggregate(x *ir.Inst) bool { return !isLeaf(x.Type) && x.Type.Kind != ir.Void }

// like emits an instruction that has no regions again, with other operands.
func like(b *ir.Builder, in *ir.Inst, t *ir.Type, args ...*ir.Inst) *ir.Inst {
	out := b.Emit(in.Op, t, args...)
	out.Imitate(in)
	return out
}

// flatList returns the values that stand for a list of old ones.
func (fl *flattener) flatList(list []*ir.Inst) (flat []*ir.Inst) {
	for _, x := range list {
		if fl.isBulky(x.Type) {
			flat = append(flat, fl.address(x))
		} else {
			flat = append(flat, fl.values[x.ID]...)
		}
	}
	return flat
}

func (fl *flattener) zeros(t *ir.Type) (leaves []*ir.Inst) {
	for _, leaf := range fl.carriers(t) {
		leaves = append(leaves, fl.b.Zero(leaf))
	}
	return leaves
}

func (fl *flattener) elementwise(in *ir.Inst) (leaves []*ir.Inst) {
	args := make([]*ir.Inst, len(in.Args))
	for i, t := range fl.carriers(in.Type) {
		for j, arg := range in.Args {
			parts := fl.values[arg.ID]
			args[j] = parts[min(i, len(parts)-1)] // the condition of a Select may be one for all
		}
		leaves = append(leaves, fl.b.Like(in, t, args...))
	}
	return leaves
}

func (fl *flattener) bitcast(in *ir.Inst) (leaves []*ir.Inst) {
	x := in.Args[0]
	isSimple := func(t *ir.Type) bool { return isLeaf(t) || t.IsNumeric() && !fl.isBulky(t) }
	if isSimple(x.Type) && isSimple(in.Type) && len(fl.values[x.ID]) == len(fl.carriers(in.Type)) {
		for i, t := range fl.carriers(in.Type) {
			leaves = append(leaves, fl.b.Bitcast(t, fl.values[x.ID][i]))
		}
		return leaves
	}
	if isSimple(x.Type) && isSimple(in.Type) && x.Type.Scalar != scalar.Bool && in.Type.Scalar != scalar.Bool {
		return regroup(fl.b, fl.values[x.ID], fl.carriers(in.Type))
	}
	place := fl.b.Var(x.Type, "")
	fl.write(place, x)
	return fl.read(fl.b.Convert(fl.b.Types.Pointer(in.Type), place))
}

// regroup gives the bytes of some numbers of one kind as numbers of another size, least significant first.
func regroup(b *ir.Builder, from []*ir.Inst, to []*ir.Type) (leaves []*ir.Inst) {
	unsigned := func(t *ir.Type) *ir.Type { return b.Types.Scalar(laneKind(t).Unsigned()) }
	word := b.Types.Scalar(scalar.Uint64)
	fromSize, toSize := from[0].Type.Size(), to[0].Size()
	for i, t := range to {
		start, bits := int64(i)*toSize, b.Zero(word)
		for at := start; at < start+toSize; at += fromSize {
			x := from[at/fromSize]
			x = b.Binary(scalar.Shr, b.Convert(word, b.Bitcast(unsigned(x.Type), x)), b.Int(scalar.Uint64, 8*(at%fromSize)))
			bits = b.Binary(scalar.Or, bits, b.Binary(scalar.Shl, x, b.Int(scalar.Uint64, 8*(at-start))))
		}
		leaves = append(leaves, b.Bitcast(t, b.Convert(unsigned(t), bits)))
	}
	return leaves
}

// call calls a function that gives a t as a flat one does.
func (fl *flattener) call(f *ir.Func, t *ir.Type, args []*ir.Inst) []*ir.Inst {
	if f.Sig.Result == t {
		return []*ir.Inst{fl.b.Call(f, args...)}
	}
	result := fl.b.Var(t, "")
	fl.b.Call(f, append(args, result)...)
	return fl.read(result)
}

// throughMemory moves an operation that needs whole aggregates to a scalar function, which takes their addresses.
func (fl *flattener) throughMemory(in *ir.Inst) []*ir.Inst {
	sig := fl.flatSignature(&ir.Signature{Result: in.Type})
	var args []*ir.Inst
	for i, x := range in.Args {
		if isLeaf(x.Type) {
			args = append(args, fl.leaf(x))
		} else {
			args = append(args, fl.b.Var(x.Type, ""))
			fl.write(args[i], x)
		}
		sig.Params = slices.Insert(sig.Params, i, ir.Param{Type: args[i].Type})
	}
	f := fl.newFunc(fl.b.Func, "one lane", sig)
	fl.wrapped[f] = in
	b := ir.NewBuilder(fl.m, nil)
	params := b.Begin(f)
	b.Span, b.Inlined = in.Span, in.Inlined
	operands := slices.Clone(params[:len(args)])
	for i, x := range in.Args {
		if !isLeaf(x.Type) {
			operands[i] = b.Load(params[i])
		}
	}
	out := like(b, in, in.Type, operands...)
	if isAggregate(in) {
		out = b.Store(params[len(args)], out)
	}
	b.Return(out)
	return fl.call(f, in.Type, args)
}

// construct copies a Block, If, Loop or Switch. Its bulky results and parameters are variables that the jumps fill.
func (fl *flattener) construct(in *ir.Inst) {
	b := fl.b
	out := b.New(in.Op, in.Type)
	fl.values[in.ID] = []*ir.Inst{out}
	fl.declare(in.Results(), func(t *ir.Type) *ir.Inst { return b.AddResult(out, t) })
	for _, r := range in.Regions() {
		child := out.AddRegion(r.Cases...)
		fl.declare(r.Params, func(t *ir.Type) *ir.Inst { return b.AddParam(child, t) })
	}
	if in.Op == ir.OpLoop {
		out.Args = fl.pass(in)
	} else {
		out.Args = fl.flatList(in.Args)
	}
	b.Append(out)
	for i, r := range in.Regions() {
		b.In(out.Regions()[i], func() {
			for _, param := range r.Params {
				if fl.isBulky(param.Type) { // a Continue overwrites the variable while the value may be in use
					fl.values[param.ID] = fl.read(fl.pieces[param.ID][0])
				}
			}
			fl.insts(r.Insts)
		})
	}
}

func (fl *flattener) declare(receivers []*ir.Inst, add func(*ir.Type) *ir.Inst) {
	for _, r := range receivers {
		if fl.isBulky(r.Type) {
			fl.values[r.ID] = []*ir.Inst{fl.b.Var(r.Type, "")}
			fl.pieces[r.ID] = fl.values[r.ID]
			continue
		}
		for _, t := range fl.carriers(r.Type) {
			fl.values[r.ID] = append(fl.values[r.ID], add(t))
		}
	}
}

// pass returns the flat operands of a jump or a Loop.
func (fl *flattener) pass(in *ir.Inst) (flat []*ir.Inst) {
	for i, r := range in.Receivers() {
		if fl.isBulky(r.Type) {
			fl.write(fl.pieces[r.ID][0], in.Args[i])
		} else {
			flat = append(flat, fl.values[in.Args[i].ID]...)
		}
	}
	return flat
}

func (fl *flattener) terminator(in *ir.Inst) {
	switch {
	case in.Target != nil:
		like(fl.b, in, in.Type, fl.pass(in)...).Target = fl.leaf(in.Target)
	case in.Op == ir.OpReturn && fl.result != nil:
		fl.write(fl.result, in.Args[0])
		fl.b.Return(nil)
	default:
		like(fl.b, in, in.Type, fl.flatList(in.Args)...)
	}
}
