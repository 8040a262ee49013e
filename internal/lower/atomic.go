package lower

import (
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/types"
)

// The cases of the core module's MemoryOrder. Those of AcquireRelease are the other two together.
const (
	acquireOrder = 1 << iota
	releaseOrder
	sequentialOrder
)

// atomic emits an operation on the first argument, or at an `offset` in it. The value
// that was there before is the result, or goes to the parameter `original`.
func (c *libraryCall) atomic() *ir.Inst {
	b, operation := c.b, strings.TrimPrefix(c.callee.Decl.Intrinsic, "atomic")
	place, value, compare := c.args[0], c.arg("value"), c.arg("compareValue")
	written := place.Type.Elem
	if offset := c.arg("offset"); offset != nil {
		if written = value.Type; compare != nil && value.Type.Scalar.IsFloat() {
			bits := b.Types.Scalar(scalar.Uint32)
			value, compare = b.Bitcast(bits, value), b.Bitcast(bits, compare)
		}
		if c.isForGPU() {
			place = b.BytesAt(place, offset, value.Type)
		} else {
			place = c.byteAddress(place, offset, value.Type)
		}
	}
	t := place.Type.Elem
	switch operation {
	case "Sub":
		value = b.Unary(scalar.Neg, value)
	case "Increment":
		value = b.Int(t.Scalar, 1)
	case "Decrement":
		value = b.Int(t.Scalar, -1)
	}
	var before *ir.Inst
	switch op := opcodeFor(atomicOpcode(operation), t.Scalar); {
	case op == 0 || t.Kind != ir.Scalar && (op != spv.OpAtomicFAddEXT || t != b.Types.Vector(scalar.Half, 2)) || t.Scalar.IsInteger() && t.Size() < 4:
		c.errorf(whenRun, diag.Unsupported, "Vulkan has no atomic '%s' on %s", c.name(), t)
		return c.failed()
	case c.isForGPU():
		before = c.atomicInstruction(op, place, value, compare)
	default:
		before = c.atomicOnCPU(operation, place, value, compare)
	}
	if original := c.arg("original"); original != nil {
		c.output(original, b.Bitcast(written, before))
	}
	if c.proto.result.Kind == types.Void {
		return nil
	}
	return before
}

func (c *libraryCall) atomicInstruction(op spv.Op, place, value, compare *ir.Inst) *ir.Inst {
	a := c.assembler()
	operands := []spv.Operand{a.value(place), asmConstant(spv.ScopeDevice)}
	switch order := c.order("order"); op {
	case spv.OpAtomicLoad:
		operands = append(operands, semantics(order&acquireOrder))
	case spv.OpAtomicStore:
		return a.perform(op, append(operands, semantics(order&releaseOrder), a.value(value))...)
	case spv.OpAtomicCompareExchange:
		// Failure writes nothing, and may not be ordered more than success.
		failure := c.order("failOrder") & acquireOrder
		operands = append(operands, semantics(order|failure), semantics(failure), a.value(value), a.value(compare))
	default:
		operands = append(operands, semantics(order), a.value(value))
	}
	return a.give(op, place.Type.Elem, operands...)
}

func (c *libraryCall) atomicOnCPU(operation string, place, value, compare *ir.Inst) *ir.Inst {
	c.noteChange(c.anywhere())
	how := ir.CombineAdd
	switch operation {
	case "Load":
		return c.b.Atomic(ir.Keep, place)
	case "CompareExchange":
		return c.b.Atomic(ir.ReplaceIfEqual, place, value, compare)
	case "Store", "Exchange":
		how = ir.Replace
	case "And":
		how = ir.CombineAnd
	case "Or":
		how = ir.CombineOr
	case "Xor":
		how = ir.CombineXor
	case "Min":
		how = ir.CombineMin
	case "Max":
		how = ir.CombineMax
	}
	if t := value.Type; t.Kind == ir.Vector { // as on a GPU, each half of a pair is atomic by itself
		return c.b.MakeEach(t, func(i int) *ir.Inst { return c.b.Atomic(how, c.b.Element(place, c.number(i)), c.b.Extract(value, i)) })
	}
	return c.b.Atomic(how, place, value)
}

func atomicOpcode(operation string) spv.Op {
	switch operation {
	case "Add", "Sub", "Increment", "Decrement":
		operation = "IAdd"
	case "Min", "Max":
		operation = "S" + operation
	}
	return spv.Op(spv.KindOp.ByName("OpAtomic" + operation).Value)
}

// order returns a parameter's acquireOrder and releaseOrder bits. Vulkan has no stronger order than both,
// which therefore serves for one that is not known yet.
func (c *libraryCall) order(name string) scalar.Bits {
	x := c.arg(name)
	if x == nil {
		return 0
	}
	if order, isKnown := x.Bits(); isKnown && order < sequentialOrder {
		return order
	}
	return acquireOrder | releaseOrder
}

func semantics(order scalar.Bits) spv.Operand {
	bits := [...]spv.MemorySemantics{0, spv.MemorySemanticsAcquire, spv.MemorySemanticsRelease, spv.MemorySemanticsAcquireRelease}[order]
	if order != 0 {
		bits |= spv.MemorySemanticsUniformMemory | spv.MemorySemanticsWorkgroupMemory | spv.MemorySemanticsImageMemory
	}
	return asmConstant(bits)
}
