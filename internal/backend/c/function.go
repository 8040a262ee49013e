package c

import (
	"fmt"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// maxOperand is the length past which a path to a place gets a variable instead of being repeated.
const maxOperand = 80

// function prints one body. Most values become variables that are assigned once. Constants and
// projections, which depend only on such variables, are instead written out where they are used.
type function struct {
	*printer
	source *ir.Func
	insts  []instState // by ID
	// breaks and continues are the instructions that C's break and continue would apply to here.
	breaks, continues *ir.Inst
}

type instState struct {
	// text stands for the value; if isPlace, it is an lvalue for what the value points to.
	text    string
	isPlace bool

	uses      int32
	stores    int32 // the uses that are the value of a Store
	continued bool  // a Continue targets this Loop
	// jumpsToEnd and jumpsToNext say that a goto needs the label after the instruction, or after its body.
	jumpsToEnd, jumpsToNext bool
}

func newFunction(p *printer, fn *ir.Func) *function {
	f := &function{printer: p, source: fn, insts: make([]instState, fn.InstCount)}
	for v := range fn.Body.All() {
		for _, arg := range v.Args {
			f.insts[arg.ID].uses++
		}
		if v.Op == ir.OpStore {
			f.insts[v.Args[1].ID].stores++
		}
		if v.Op == ir.OpContinue {
			f.insts[v.Target.ID].continued = true
		}
	}
	return f
}

// at sets the source line of the statements that follow.
func (f *function) at(span source.Span) {
	if span.Start != 0 {
		f.code.wanted = f.files.LocateLine(span.Start)
	}
}

// name gives v a variable's name.
func (f *function) name(v *ir.Inst) string {
	hint := ""
	if v.Op == ir.OpVar || v.Op == ir.OpParam {
		hint = v.Text()
	}
	name := identifier('v', int(v.ID), hint)
	f.insts[v.ID].text = name
	return name
}

// declare makes an uninitialized variable for v and returns its name.
func (f *function) declare(v *ir.Inst) string {
	name := f.name(v)
	f.code.statement(f.types.declare(v.Type, name), ";")
	return name
}

// define makes a variable that holds the value of v.
func (f *function) define(v *ir.Inst, expression string) {
	f.code.statement(f.types.declare(v.Type, f.name(v)), " = ", expression, ";")
}

// value returns v as an expression that can be the operand of any operator.
func (f *function) value(v *ir.Inst) string {
	s := &f.insts[v.ID]
	if s.isPlace {
		return "(&" + s.text + ")"
	}
	return s.text
}

// argument returns v for a position where precedence does not matter.
func (f *function) argument(v *ir.Inst) string {
	if s := &f.insts[v.ID]; s.isPlace {
		return "&" + s.text
	}
	return f.value(v)
}

func (f *function) arguments(list []*ir.Inst) []string {
	texts := make([]string, len(list))
	for i, v := range list {
		texts[i] = f.argument(v)
	}
	return texts
}

// pointee returns the lvalue that v points to.
func (f *function) pointee(v *ir.Inst) string {
	if s := &f.insts[v.ID]; s.isPlace {
		return s.text
	}
	return "*" + f.value(v)
}

// member returns a member of the struct that v points to.
func (f *function) member(v *ir.Inst, name string) string {
	if s := &f.insts[v.ID]; s.isPlace {
		return s.text + "." + name
	}
	return f.value(v) + "->" + name
}

func (f *function) setPlace(v *ir.Inst, lvalue string) {
	if len(lvalue) > maxOperand {
		f.define(v, "&"+lvalue)
		return
	}
	f.insts[v.ID].text, f.insts[v.ID].isPlace = lvalue, true
}

func (f *function) setValue(v *ir.Inst, operand string) {
	if len(operand) > maxOperand {
		f.define(v, operand)
		return
	}
	f.insts[v.ID].text = operand
}

// compute evaluates the expression for v. If its only use is to be stored or returned at once, it
// is left to that statement, so that a large value is not copied through a temporary.
func (f *function) compute(v, next *ir.Inst, expression string) {
	s := &f.insts[v.ID]
	switch {
	case v.Type.Kind == ir.Void || s.uses == 0:
		if v.Op == ir.OpCall || v.Op == ir.OpCallValue || v.Op == ir.OpRuntime && expression != "" {
			f.code.statement(expression, ";")
		}
	case s.uses == 1 && f.takesDirectly(next, v):
		s.text = expression
	default:
		f.define(v, expression)
	}
}

func (f *function) takesDirectly(user, v *ir.Inst) bool {
	if user.Op == ir.OpStore {
		return user.Args[1] == v && !f.isPunned(user.Args[0])
	}
	return user.Op == ir.OpReturn && len(user.Args) == 1 && user.Args[0] == v
}

func (f *function) isPunned(place *ir.Inst) bool {
	return f.punned[place.Type.Elem] && !isVariable(place) || isInUnion(place)
}

// inst prints an instruction with no regions that is not a terminator; next is the one after it.
func (f *function) inst(v, next *ir.Inst) {
	switch v.Op {
	case ir.OpConst:
		f.insts[v.ID].text = literal(v.Type.Scalar, v.Imm)
	case ir.OpZero:
		f.zero(v)
	case ir.OpString:
		f.define(v, "(u8 *)"+quote(v.Text()))
	case ir.OpGlobal:
		f.global(v)
	case ir.OpFunc:
		f.insts[v.ID].text = f.funcs[v.Func]
	case ir.OpUnary, ir.OpBinary, ir.OpMath, ir.OpSelect, ir.OpConvert, ir.OpSplat:
		f.elementwise(v, next)
	case ir.OpBitcast:
		f.bitcast(v)
	case ir.OpExtract:
		f.setValue(v, f.value(v.Args[0])+"."+partName(v.Args[0].Type, int(v.Imm)))
	case ir.OpVar, ir.OpField, ir.OpPayload, ir.OpElement, ir.OpOffset:
		f.place(v)
	case ir.OpLoad:
		f.load(v, next)
	case ir.OpTag:
		f.tag(v, next)
	case ir.OpStore:
		f.store(v.Args[0], v.Args[1])
	case ir.OpMachine:
		f.machine(v)
	case ir.OpPrintf:
		f.code.statement(f.printf(v), ";")
	default:
		f.compute(v, next, f.expression(v))
	}
}

func (f *function) expression(v *ir.Inst) string {
	switch v.Op {
	case ir.OpMake:
		opening, closing := braces(v.Type)
		return "(" + f.types.name(v.Type) + ")" + opening + strings.Join(f.arguments(v.Args), ", ") + closing
	case ir.OpPack:
		return fmt.Sprintf("(%s){.tag = %d, .%s = %s}",
			f.types.name(v.Type), v.Imm+1, partName(v.Type, int(v.Imm)), f.argument(v.Args[0]))
	case ir.OpCall:
		return f.directCall(v)
	case ir.OpCallValue:
		return call(f.value(v.Args[0]), f.arguments(v.Args[1:])...)
	case ir.OpRuntime:
		return f.primitive(v)
	default:
		panic(fmt.Sprintf("c: %v is not a legal operation", v.Op))
	}
}

func (f *function) place(v *ir.Inst) {
	switch v.Op {
	case ir.OpVar:
		f.code.statement(f.types.declare(v.Type.Elem, f.name(v)), alignment(v.Type.Elem), ";")
		f.insts[v.ID].isPlace = true
	case ir.OpElement:
		f.setPlace(v, f.member(v.Args[0], "e["+f.value(v.Args[1])+"]"))
	case ir.OpOffset:
		f.setPlace(v, f.value(v.Args[0])+"["+f.value(v.Args[1])+"]")
	default:
		f.setPlace(v, f.member(v.Args[0], partName(v.Args[0].Type.Elem, int(v.Imm))))
	}
}

func (f *function) global(v *ir.Inst) {
	s := &f.insts[v.ID]
	if name := f.globals[v.Global]; v.Global.ReadOnly {
		s.text = "((" + f.types.name(v.Type) + ")&" + name + ")"
	} else {
		s.text, s.isPlace = name, true
	}
}

func (f *function) zero(v *ir.Inst) {
	switch s := &f.insts[v.ID]; {
	case v.Type.Kind == ir.Scalar:
		s.text = literal(v.Type.Scalar, 0)
	case !isAggregate(v.Type):
		s.text = "((" + f.types.name(v.Type) + ")0)"
	case s.uses > s.stores: // a store clears its place directly
		f.clearBytes("&"+f.declare(v), v.Type)
	}
}

func (f *function) load(v, next *ir.Inst) {
	if place := v.Args[0]; f.isPunned(place) {
		f.copyBytes("&"+f.declare(v), f.bytesAt(place), v.Type)
	} else {
		f.compute(v, next, f.pointee(place))
	}
}

func (f *function) tag(v, next *ir.Inst) {
	if place := v.Args[0]; f.isPunned(place) {
		f.copyBytes("&"+f.declare(v), f.bytesAt(place), v.Type) // the tag comes first
	} else {
		f.compute(v, next, f.member(place, "tag"))
	}
}

func (f *function) store(place, x *ir.Inst) {
	switch {
	case x.Op == ir.OpZero && isAggregate(x.Type):
		f.clearBytes(f.bytesAt(place), x.Type)
	case f.isPunned(place):
		f.copyBytes(f.bytesAt(place), f.bytesOf(x), x.Type)
	default:
		f.code.statement(f.pointee(place), " = ", f.argument(x), ";")
	}
}

func (f *function) bitcast(v *ir.Inst) {
	name := f.declare(v)
	f.copyBytes("&"+name, f.bytesOf(v.Args[0]), v.Type)
	if v.Type.Kind == ir.Scalar && v.Type.Scalar == scalar.Bool {
		f.code.statement(name, " = ", name, " != 0;")
	}
}

// bytesOf returns the address of a copy of v.
func (f *function) bytesOf(v *ir.Inst) string {
	return "(" + f.types.declare(v.Type, "[]") + "){" + f.argument(v) + "}"
}

// bytesAt returns a pointer without its type, from which clang would infer an alignment.
func (f *function) bytesAt(place *ir.Inst) string { return "(void *)" + f.argument(place) }

func (f *function) copyBytes(to, from string, t *ir.Type) {
	f.code.statement(call("__builtin_memcpy", to, from, "sizeof("+f.types.name(t)+")"), ";")
}

func (f *function) clearBytes(to string, t *ir.Type) {
	f.code.statement(call("__builtin_memset", to, "0", "sizeof("+f.types.name(t)+")"), ";")
}
