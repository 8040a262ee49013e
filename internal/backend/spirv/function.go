package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// function writes the functions, one after another.
type function struct {
	*writer
	self *routine
	// locals are the variables, which go at the start of the first block, and body is what follows them.
	locals, body section
	// block is the label of the block being written.
	block id
	// values are by instruction ID.
	values []value
	// borrowed lists the values that the open regions have written on demand.
	borrowed []int32
	open     []*construct
}

// value is what is known of an IR value. Constants, places, extracts and splats are written only when an
// instruction needs their id, because most are folded into their users.
type value struct {
	id       id
	constant bool
}

func (f *function) write(r *routine) {
	fn := r.fn
	f.self, f.locals, f.body = r, f.locals[:0], f.body[:0]
	f.values = slices.Grow(f.values[:0], int(fn.InstCount))[:fn.InstCount]
	clear(f.values)
	if fn.Span.Start != 0 {
		f.at = fn.Span
	}
	if fn.Body == nil {
		f.errorf(diag.Unsupported, "'%s' has no body to compile to SPIR-V", fn.Name)
		return
	}

	signature := []id{f.typeOf(fn.Sig.Result)}
	for _, p := range fn.Body.Params {
		signature = append(signature, f.typeOf(p.Type))
	}
	f.limit("parameters", len(fn.Body.Params), maxParameters)
	control := spv.FunctionControlNone
	if fn.Inline == ir.InlineNever {
		control = spv.FunctionControlDontInline
	}
	f.define(&f.code, spv.OpFunction, signature[0], r.id, uint32(control), f.declare(spv.OpTypeFunction, 0, signature...))
	f.name(r.name, r.id)
	for i, p := range fn.Body.Params {
		f.values[p.ID].id = f.define(&f.code, spv.OpFunctionParameter, signature[i+1], f.newID())
		f.introduce(p)
	}
	f.block = f.define(&f.code, spv.OpLabel, 0, f.newID())
	f.debug.enter(f)
	f.region(fn.Body)
	f.limit("local variables", len(f.locals)/4, maxLocals)
	f.code = append(append(f.code, f.locals...), f.body...)
	f.put(&f.code, spv.OpFunctionEnd)
}

// introduce names a parameter or variable, and says that any addresses in it may alias.
func (f *function) introduce(in *ir.Inst) {
	result := f.values[in.ID].id
	f.name(in.Text(), result)
	switch t := in.Type; {
	case t.Kind == ir.Pointer && t.Space != ir.Device:
		if t.Elem.Innermost().Kind == ir.Pointer {
			f.decorate(result, spv.DecorationAliasedPointer)
		}
	case t.Innermost().Kind == ir.Pointer:
		f.decorate(result, spv.DecorationAliased)
	}
}

// op writes an instruction with a result of type t.
func (f *function) op(op spv.Op, t *ir.Type, operands ...uint32) id {
	return f.define(&f.body, op, f.typeOf(t), f.newID(), operands...)
}

// do writes an instruction with no result.
func (f *function) do(op spv.Op, operands ...uint32) { f.put(&f.body, op, operands...) }

func (f *function) isConstant(in *ir.Inst) bool { return f.values[in.ID].constant }

func (f *function) value(in *ir.Inst) id {
	v := &f.values[in.ID]
	if v.id == 0 {
		if v.id = f.compute(in); !v.constant {
			f.borrowed = append(f.borrowed, in.ID)
		}
	}
	return v.id
}

func (f *function) valuesOf(list []*ir.Inst) []id {
	ids := make([]id, len(list))
	for i, in := range list {
		ids[i] = f.value(in)
	}
	return ids
}

// inst writes an instruction that is no construct or terminator, unless it can wait until its value is needed.
func (f *function) inst(in *ir.Inst) {
	v := &f.values[in.ID]
	switch in.Op {
	case ir.OpConst:
		v.constant = true
	case ir.OpZero:
		v.constant = !in.Type.HoldsPointer()
	case ir.OpMake, ir.OpSplat:
		v.constant = !slices.ContainsFunc(in.Args, func(arg *ir.Inst) bool { return !f.isConstant(arg) })
	}
	switch in.Op {
	case ir.OpZero, ir.OpGlobal, ir.OpField, ir.OpElement, ir.OpExtract, ir.OpSplat, ir.OpNonUniform:
	default:
		if !v.constant {
			f.locate(in)
			v.id = f.compute(in)
		}
	}
}

func (f *function) locate(in *ir.Inst) {
	if at, ok := in.UsersSpan(f.files); ok {
		f.at = at
		f.debug.locate(f, in, at)
	}
}

func (f *function) compute(in *ir.Inst) id {
	switch in.Op {
	case ir.OpConst:
		return f.scalarConstant(in.Type.Scalar, scalar.Bits(in.Imm))
	case ir.OpZero:
		return f.zero(in.Type)
	case ir.OpUnary, ir.OpBinary:
		return f.operator(in)
	case ir.OpMath:
		return f.math(in)
	case ir.OpSelect:
		return f.op(spv.OpSelect, in.Type, f.valuesOf(in.Args)...)
	case ir.OpConvert, ir.OpBitcast:
		return f.cast(in)
	case ir.OpMake:
		return f.make(in)
	case ir.OpSplat:
		return f.composite(in, slices.Repeat([]id{f.value(in.Args[0])}, in.Type.Len))
	case ir.OpExtract:
		return f.extract(in)
	case ir.OpNonUniform:
		return f.value(in.Args[0])
	case ir.OpVar:
		return f.local(in)
	case ir.OpGlobal:
		return f.useGlobal(in.Global)
	case ir.OpField, ir.OpElement:
		return f.accessChain(in, f.pointerType(f.classOf(in), in.Type.Elem))
	case ir.OpOffset:
		return f.offset(in)
	case ir.OpLoad:
		return f.load(in)
	case ir.OpStore:
		f.store(in)
		return 0
	case ir.OpLength:
		block := in.Args[0]
		return f.op(spv.OpArrayLength, in.Type, f.value(block), uint32(len(block.Type.Elem.Fields)-1))
	case ir.OpCall:
		callee := f.routine(in.Func)
		f.self.callees = append(f.self.callees, callee)
		return f.op(spv.OpFunctionCall, in.Type, append([]id{callee.id}, f.valuesOf(in.Args)...)...)
	case ir.OpAsm:
		if in.Asm().Shows != nil {
			f.debug.show(f, in)
			return 0
		}
		return f.asm(in)
	}
	f.errorf(diag.Unsupported, "the operation '%v' cannot be compiled to SPIR-V", in.Op)
	return f.newID()
}
