package check

import (
	"math"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// asmChecker resolves one spirv_asm expression against SPIR-V's grammar.
type asmChecker struct {
	*Checker
	asm *typed.Asm
	ids map[string]asmID
	// uses are the ids that instructions take, which may be defined after them.
	uses []*syntax.AsmOperand
}

type asmID struct {
	number     uint32
	definition *syntax.AsmOperand
}

func (c *Checker) asm(x *syntax.Asm) *operand {
	before := c.sink.Errors()
	a := asmChecker{Checker: c, asm: &typed.Asm{Node: node(c.table.Void, x.At), Block: &spv.Block{}}, ids: map[string]asmID{}}
	for i := range x.Insts {
		a.instruction(&x.Insts[i])
	}
	for _, use := range a.uses {
		if a.ids[idKey(use)].definition == nil {
			c.sink.Errorf(diag.SpirvUndefinedID, use.At, "no instruction of this block defines '%s'", idKey(use))
		}
	}
	if c.sink.Errors() > before || slices.ContainsFunc(a.asm.Types, (*types.Type).HasError) {
		return c.bad(x.At)
	}
	return c.valueOf(a.asm)
}

func idKey(id *syntax.AsmOperand) string {
	if id.Form == syntax.AsmID {
		return "%" + id.Name
	}
	return id.Name
}

func isAsmWord(o *syntax.AsmOperand, name string) bool {
	return o.Form == syntax.AsmName && o.Name == name
}

func (a *asmChecker) instruction(in *syntax.AsmInst) {
	if isAsmWord(&in.Opcode, "__overloaded") && a.file.module.isBuiltin {
		a.asm.Overloaded = true
		return
	}
	op, entry := a.opcode(&in.Opcode)
	if entry == nil {
		return
	}
	written, ok := a.inBinaryOrder(in, entry)
	if !ok {
		return
	}
	cursor := entry.Operands()
	inst := spv.Inst{Op: op, Operands: make([]spv.Operand, 0, len(written))}
	// After a value that only an instance knows, what else is due is not known either.
	isKnown := true
	for _, o := range written {
		kind, isDue := cursor.Next()
		if !isDue {
			if kind = spv.KindLiteralInteger; isKnown {
				a.surplus(in, o, len(inst.Operands))
				isKnown = false
			}
		}
		if kind == spv.KindLiteralExtInstInteger {
			kind = instructionSet(inst.Operands[2])
		}
		first := len(inst.Operands)
		inst.Operands = a.operand(inst.Operands, o, kind)
		switch added := inst.Operands[first]; added.Kind {
		case spv.Word:
			cursor.Took(kind, added.N)
		case spv.Literal:
			isKnown = false
		case spv.Result:
			if kind == spv.KindIdResult {
				a.setType(&inst, entry, o)
			}
		}
	}
	if !cursor.Complete() {
		a.sink.Errorf(diag.SpirvInstructionWithNotEnoughOperands, in.Opcode.At, "'%s' needs more operands", in.Opcode.Name)
	}
	if (op == spv.OpTypeArray || op == spv.OpTypeRuntimeArray || op == spv.OpTypeStruct || op == spv.OpTypePointer) && !a.file.module.isBuiltin {
		a.sink.Warnf(diag.SpirvLayoutSensitiveTypeInAsm, in.Opcode.At, "a type that '%s' declares has none of the layout that Slang's types have", entry.Name()).
			Helpf("name a type of the program with '$$'")
	}
	a.asm.Block.Insts = append(a.asm.Block.Insts, inst)
}

// opcode gives a nil entry after an error. That of __truncate is of an opcode with the same kinds of operand.
func (a *asmChecker) opcode(o *syntax.AsmOperand) (spv.Op, *spv.Entry) {
	if isAsmWord(o, "__truncate") {
		return spv.OpTruncate, spv.OpIAdd.Entry()
	}
	entry := spv.KindOp.ByName(o.Name)
	if number, ok := o.X.(*syntax.Literal); ok && number.Bits <= math.MaxUint16 {
		entry = spv.KindOp.ByValue(uint32(number.Bits))
	}
	if entry == nil {
		suggest(a.sink.Errorf(diag.UnrecognizedSpirvOpcode, o.At, "SPIR-V has no such opcode"), o.Name, namesOf(spv.KindOp))
		return 0, nil
	}
	return spv.Op(entry.Value), entry
}

func namesOf(kind spv.Kind) []string {
	entries := kind.Entries()
	names := make([]string, len(entries))
	for i := range entries {
		names[i] = entries[i].Name()
	}
	return names
}

func instructionSet(set spv.Operand) spv.Kind {
	switch set.Kind {
	case spv.GLSL450:
		return spv.KindGLSL
	case spv.DebugPrintf:
		return spv.KindPrintf
	}
	return spv.KindLiteralInteger
}

// inBinaryOrder lists an instruction's operands, with any that stand before its '=' in their places.
func (a *asmChecker) inBinaryOrder(in *syntax.AsmInst, entry *spv.Entry) (list []*syntax.AsmOperand, ok bool) {
	if in.Type != nil {
		list = append(list, in.Type)
	}
	for i := range in.Operands {
		list = append(list, &in.Operands[i])
	}
	switch {
	case in.Result == nil:
		return list, true
	case !entry.HasResult():
		a.sink.Errorf(diag.SpirvInstructionWithoutResultID, in.Result.At, "'%s' has no result", entry.Name())
	case in.Type != nil && !entry.HasType():
		a.sink.Errorf(diag.SpirvInstructionWithoutResultTypeID, in.Type.At, "the result of '%s' has no type", entry.Name())
	case !entry.HasType():
		return slices.Insert(list, 0, in.Result), true
	case len(list) > 0:
		return slices.Insert(list, 1, in.Result), true
	default:
		a.sink.Errorf(diag.SpirvInstructionWithNotEnoughOperands, in.Opcode.At, "'%s' needs the type of its result", entry.Name())
	}
	a.define(in.Result)
	return nil, false
}

// surplus reports the first operand that an instruction has no place for.
func (a *asmChecker) surplus(in *syntax.AsmInst, o *syntax.AsmOperand, most int) {
	if most == 0 {
		a.sink.Errorf(diag.SpirvInstructionTakesNoOperands, in.Opcode.At, "'%s' takes no operands", in.Opcode.Name)
		return
	}
	a.sink.Warnf(diag.SpirvInstructionWithTooManyOperands, o.At, "'%s' takes at most %d operands here", in.Opcode.Name, most).
		Helpf("is a ';' missing?")
}

// setType gives the expression the type of the instruction that defines `result`.
func (a *asmChecker) setType(inst *spv.Inst, entry *spv.Entry, result *syntax.AsmOperand) {
	if !entry.HasType() || inst.Operands[0].Kind != spv.Type {
		a.sink.Errorf(diag.SpirvWrongOperand, result.At, "'result' needs a type of the program, written '$$T'")
		return
	}
	a.asm.T = a.asm.Types[inst.Operands[0].N]
}

// operand appends the one or two operands that o stands for, where one of the given kind is due.
func (a *asmChecker) operand(list []spv.Operand, o *syntax.AsmOperand, kind spv.Kind) []spv.Operand {
	isID := o.Form == syntax.AsmID || isAsmWord(o, "result")
	switch {
	case kind == spv.KindIdResult && isID:
		return append(list, a.define(o))
	case kind == spv.KindIdResult:
		return append(list, a.wrong(o, "'%name' or 'result'"))
	case len(o.Or) > 0:
		bits := a.word(o, kind)
		for i := range o.Or {
			bits |= a.word(&o.Or[i], kind)
		}
		return append(list, wordOperand(bits, kind))
	case isID:
		a.uses = append(a.uses, o)
		return append(list, a.id(o))
	case o.Form == syntax.AsmName:
		return append(list, a.named(o, kind))
	case o.Form == syntax.AsmConstant:
		return a.constant(list, o, kind)
	case o.Form != syntax.AsmLiteral && kind.Category() != spv.IDs && kind != spv.KindLiteralInteger:
		return append(list, a.wrong(o, "a "+kind.String()))
	}
	return append(list, a.quoted(o))
}

func (a *asmChecker) wrong(o *syntax.AsmOperand, expected string) spv.Operand {
	a.sink.Errorf(diag.SpirvWrongOperand, o.At, "expected %s here", expected)
	return spv.Operand{}
}

func (a *asmChecker) id(o *syntax.AsmOperand) spv.Operand {
	if o.Form != syntax.AsmID {
		return spv.Operand{Kind: spv.Result}
	}
	id, isSeen := a.ids[idKey(o)]
	if !isSeen {
		id.number = uint32(a.asm.Block.Locals)
		a.ids[idKey(o)] = id
		a.asm.Block.Locals++
	}
	return spv.Operand{Kind: spv.Local, N: id.number}
}

func (a *asmChecker) define(o *syntax.AsmOperand) spv.Operand {
	defined := a.id(o)
	if earlier := a.ids[idKey(o)].definition; earlier != nil {
		a.sink.Errorf(diag.SpirvIDRedefinition, o.At, "'%s' is already defined in this block", idKey(o)).Notef(earlier.At, "it is defined here")
	}
	a.ids[idKey(o)] = asmID{defined.N, o}
	return defined
}

func wordOperand(n uint32, kind spv.Kind) spv.Operand {
	if kind.Category() == spv.IDs {
		return spv.Operand{Kind: spv.Constant, N: n}
	}
	return spv.Operand{N: n}
}

func (a *asmChecker) named(o *syntax.AsmOperand, kind spv.Kind) spv.Operand {
	switch o.Name {
	case "glsl450":
		return spv.Operand{Kind: spv.GLSL450}
	case "debugPrintf":
		return spv.Operand{Kind: spv.DebugPrintf}
	case "__entryPoint":
		return spv.Operand{} // an execution mode goes on each entry point that reaches it
	}
	return wordOperand(a.word(o, kind), kind)
}

func (a *asmChecker) constant(list []spv.Operand, o *syntax.AsmOperand, kind spv.Kind) []spv.Operand {
	switch x := o.X.(type) {
	case *syntax.StringLiteral:
		if kind.Category() != spv.Literals {
			return append(list, a.wrong(o, "a "+kind.String()))
		}
		return append(list, spv.Operand{Kind: spv.String, Text: x.Value})
	case *syntax.Literal:
		if kind == spv.KindLiteralContextDependentNumber && list[0].Kind == spv.Type {
			if k, ok := a.scalarKind(a.asm.Types[list[0].N]); ok && (k.Size() == 8 || x.Kind.IsFloat()) {
				return appendNumber(list, x, k)
			}
		}
	}
	if kind == spv.KindLiteralString {
		return append(list, a.wrong(o, "a string"))
	}
	return append(list, wordOperand(a.word(o, kind), kind))
}

// appendNumber appends the words of the value of an OpConstant whose type is k.
func appendNumber(list []spv.Operand, x *syntax.Literal, k scalar.Kind) []spv.Operand {
	bits := scalar.Convert(x.Kind, k, x.Bits)
	if list = append(list, spv.Operand{N: uint32(bits)}); k.Size() == 8 {
		list = append(list, spv.Operand{N: uint32(bits >> 32)})
	}
	return list
}

// word returns the value of a number or an enumerant.
func (a *asmChecker) word(o *syntax.AsmOperand, kind spv.Kind) uint32 {
	if o.Form == syntax.AsmName {
		return a.enumerant(o, kind)
	}
	x, ok := o.X.(*syntax.Literal)
	switch {
	case !ok || o.Form != syntax.AsmConstant:
		if _, isBad := o.X.(*syntax.BadExpr); !isBad {
			a.sink.Errorf(diag.SpirvNonConstantBitwiseOr, o.At, "'|' joins only numbers and enumerants")
		}
		return 0
	case x.Kind.IsFloat():
		return uint32(scalar.Convert(x.Kind, scalar.Float, x.Bits))
	case int64(x.Bits) > math.MaxUint32 || int64(x.Bits) < math.MinInt32:
		a.sink.Errorf(diag.SpirvOperandRange, o.At, "this number does not fit in a word of 32 bits")
	}
	return uint32(x.Bits)
}

// enumerant looks for a name among those of the kind that is due, and then as one that starts with the name of its own kind.
func (a *asmChecker) enumerant(o *syntax.AsmOperand, kind spv.Kind) uint32 {
	switch kind {
	case spv.KindIdScope:
		kind = spv.KindScope
	case spv.KindIdMemorySemantics:
		kind = spv.KindMemorySemantics
	}
	name := o.Name
	if kind == spv.KindLiteralSpecConstantOpInteger {
		kind, name = spv.KindOp, "Op"+strings.TrimPrefix(name, "Op")
	}
	entry := kind.ByName(name)
	for i := 1; entry == nil && i < len(name); i++ {
		if own, ok := spv.KindNamed(name[:i]); ok {
			entry = own.ByName(name[i:])
		}
	}
	if entry == nil {
		entry = spv.KindOp.ByName(name)
	}
	if entry == nil {
		suggest(a.sink.Errorf(diag.SpirvUnableToResolveName, o.At, "SPIR-V has no %s named '%s'", kind, o.Name), o.Name, namesOf(kind))
		return 0
	}
	return entry.Value
}

// quoted checks an operand that holds a value or a type of the program.
func (a *asmChecker) quoted(o *syntax.AsmOperand) spv.Operand {
	switch o.Form {
	case syntax.AsmType:
		return a.addType(spv.Type, o.X)
	case syntax.AsmValue:
		return a.addArg(spv.Value, a.rvalue(o.X).expr)
	case syntax.AsmLiteral:
		return a.addArg(spv.Literal, a.rvalue(o.X).expr)
	case syntax.AsmAddress:
		return a.addArg(spv.Value, a.address(o))
	case syntax.AsmBuiltIn:
		builtIn := spv.BuiltIn(a.enumerant(o, spv.KindBuiltIn))
		return a.addArg(spv.Value, &typed.BuiltInInput{Node: node(a.resolveType(o.X), o.At), BuiltIn: builtIn})
	}
	switch o.Name {
	case "__sampledType":
		return a.addType(spv.SampledType, o.X)
	case "__imageType":
		return a.addArg(spv.ImageType, a.rvalue(o.X).expr)
	case "__sampledImageType":
		return a.addArg(spv.SampledImageType, a.rvalue(o.X).expr)
	case "__convertTexel":
		return a.addArg(spv.Texel, a.rvalue(o.X).expr)
	}
	a.sink.Errorf(diag.SpirvUnableToResolveName, o.At, "spirv_asm has no operand '%s(...)'", o.Name)
	return spv.Operand{}
}

func (a *asmChecker) address(o *syntax.AsmOperand) typed.Expr {
	x := a.rvalue(o.X)
	switch {
	case x.isBad():
		return x.expr
	case x.isMutable() || !x.isPlace:
		return a.addressOf(x, o.At).expr
	}
	return &typed.AddressOf{Node: node(a.pointerTo(x.typ), o.At), X: x.expr}
}

func (a *asmChecker) addType(kind spv.OperandKind, x syntax.Expr) spv.Operand {
	a.asm.Types = append(a.asm.Types, a.resolveType(x))
	return spv.Operand{Kind: kind, N: uint32(len(a.asm.Types) - 1)}
}

func (a *asmChecker) addArg(kind spv.OperandKind, x typed.Expr) spv.Operand {
	a.asm.Args = append(a.asm.Args, x)
	return spv.Operand{Kind: kind, N: uint32(len(a.asm.Args) - 1)}
}
