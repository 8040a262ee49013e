package spirv

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/spv"
)

// assembly writes one OpAsm.
type assembly struct {
	*function
	in *ir.Inst
	// ids are the block's local ids and then its result, each zero until it is mentioned.
	ids        []id
	nonUniform bool
}

// asmVariable tells apart the module's variables that blocks declare, so that the copies of a block share them.
type asmVariable struct {
	inst *spv.Inst
	typ  id
}

func (f *function) asm(in *ir.Inst) id {
	block := in.Asm().Block
	a := assembly{f, in, make([]id, block.Locals+1), slices.ContainsFunc(in.Args, isNonUniform)}
	// The block may branch, so what is written on demand must come before it.
	for _, inst := range block.Insts {
		for _, o := range inst.Operands {
			if o.Kind == spv.Value {
				f.value(in.Args[o.N])
			}
		}
	}
	for i := range block.Insts {
		inst := &block.Insts[i]
		a.instruction(inst)
		if endsBlock(inst.Op) && (i+1 == len(block.Insts) || block.Insts[i+1].Op != spv.OpLabel) {
			f.label(f.newID())
		}
	}
	result := a.ids[block.Locals]
	if result == 0 && in.Type.Kind != ir.Void {
		return f.op(spv.OpUndef, in.Type)
	}
	return result
}

func endsBlock(op spv.Op) bool {
	switch op {
	case spv.OpBranch, spv.OpBranchConditional, spv.OpSwitch, spv.OpReturn, spv.OpReturnValue, spv.OpKill, spv.OpUnreachable,
		spv.OpTerminateInvocation, spv.OpIgnoreIntersectionKHR, spv.OpTerminateRayKHR, spv.OpEmitMeshTasksEXT, spv.OpAbortKHR:
		return true
	}
	return false
}

func (a *assembly) instruction(inst *spv.Inst) {
	op, e := inst.Op, inst.Op.Entry()
	if e != nil && e.HasResult() {
		a.definition(inst, e)
		return
	}
	if op == spv.OpExecutionMode || op == spv.OpExecutionModeId {
		a.self.demands = append(a.self.demands, demand{mode: &mode{op, a.words(inst.Operands[1:])}})
		return
	}
	words := a.words(inst.Operands)
	switch {
	case op == spv.OpCapability:
		a.putOnce(&a.capabilities, op, words...)
	case op == spv.OpExtension:
		a.extensions = append(a.extensions, spv.ReadString(words))
	case op == spv.OpName || op == spv.OpMemberName:
		if !a.options.Obfuscate {
			a.putOnce(&a.names, op, words...)
		}
	case op == spv.OpGroupDecorate || op == spv.OpGroupMemberDecorate:
		a.putOnce(&a.groups, op, words...)
	case e != nil && e.Class == spv.ClassAnnotation:
		a.putOnce(&a.annotations, op, words...)
	case op == spv.OpImageWrite:
		a.do(op, a.shareTexel(inst.Operands[0], words, 3, spv.ImageOperandsMakeTexelAvailable)...)
	default:
		a.do(op, words...)
	}
}

// definition writes an instruction that has a result.
func (a *assembly) definition(inst *spv.Inst, e *spv.Entry) {
	op, operands := inst.Op, inst.Operands
	var typ id
	if e.HasType() {
		typ, operands = a.word(operands[0]), operands[1:]
	}
	result, operands := operands[0], operands[1:]
	words := a.words(operands)
	switch {
	case op == spv.OpString || op == spv.OpExtInstImport:
		a.bind(result, a.text(op, spv.ReadString(words)))
	case op == spv.OpDecorationGroup:
		a.define(&a.groups, op, 0, a.word(result))
	case op == spv.OpLabel:
		a.label(a.word(result))
	case op == spv.OpVariable && spv.StorageClass(words[0]) == spv.StorageClassFunction:
		a.define(&a.locals, op, typ, a.word(result), words...)
	case op == spv.OpVariable:
		a.bind(result, a.moduleVariable(asmVariable{inst, typ}, words))
	case e.Class == spv.ClassTypeDeclaration || e.Class == spv.ClassConstantCreation || !e.HasType():
		a.bind(result, a.declare(op, typ, words...))
	default:
		if op == spv.OpImageRead || op == spv.OpImageSparseRead {
			words = a.shareTexel(operands[0], words, 2, spv.ImageOperandsMakeTexelVisible)
		}
		if op == spv.OpImageTexelPointer {
			op, words = a.texelPointer(operands[0], words)
		}
		if e.Class == spv.ClassImage {
			a.checkOffsets(op, e, operands, words)
		}
		a.describe(op, e, a.define(&a.body, op, typ, a.word(result), words...))
	}
}

// describe gives the result of an ordinary instruction what it inherits from the block.
func (a *assembly) describe(op spv.Op, e *spv.Entry, result id) {
	switch op {
	case spv.OpSampledImage, spv.OpImage, spv.OpImageTexelPointer, spv.OpAccessChain:
		if a.nonUniform {
			a.decorate(result, spv.DecorationNonUniform)
		}
	}
	if e.Class == spv.ClassArithmetic && a.in.Type.IsNumeric() && a.in.Type.Scalar.IsFloat() && a.isPrecise(a.in) {
		a.decorate(result, spv.DecorationNoContraction)
	}
}

func (a *assembly) moduleVariable(key asmVariable, words []uint32) id {
	if a.asmVariables == nil {
		a.asmVariables = map[asmVariable]id{}
	}
	if a.asmVariables[key] == 0 {
		a.asmVariables[key] = a.define(&a.declarations, spv.OpVariable, key.typ, a.newID(), words...)
	}
	a.self.uses(a.asmVariables[key], spv.StorageClass(words[0]))
	return a.asmVariables[key]
}

func (a *assembly) slot(o spv.Operand) *id {
	switch o.Kind {
	case spv.Local:
		return &a.ids[o.N]
	case spv.Result:
		return &a.ids[len(a.ids)-1]
	}
	a.errorf(diag.SpirvWrongOperand, "the result of a SPIR-V instruction must be 'result' or an id such as '%%name'")
	return new(id)
}

// bind makes a local id stand for one that exists.
func (a *assembly) bind(o spv.Operand, to id) {
	if *a.slot(o) != 0 {
		a.errorf(diag.SpirvWrongOperand, "a type, constant or variable of a spirv_asm block is used before it is defined")
	}
	*a.slot(o) = to
}

func (a *assembly) words(operands []spv.Operand) []uint32 {
	words := make([]uint32, 0, len(operands))
	for _, o := range operands {
		if o.Kind == spv.String {
			words = spv.AppendString(words, o.Text)
		} else {
			words = append(words, a.word(o))
		}
	}
	return words
}

func (a *assembly) word(o spv.Operand) uint32 {
	switch o.Kind {
	case spv.Local, spv.Result:
		if *a.slot(o) == 0 {
			*a.slot(o) = a.newID()
		}
		return *a.slot(o)
	case spv.Constant:
		return a.uint(o.N)
	case spv.Value:
		return a.value(a.in.Args[o.N])
	case spv.Literal:
		arg := a.in.Args[o.N]
		if !a.isConstant(arg) {
			a.errorf(diag.SpirvNotConstant, "this argument must be a constant, because SPIR-V takes it as a literal")
		}
		return uint32(arg.Imm)
	case spv.Type:
		return a.typeOf(a.in.Asm().Types[o.N])
	case spv.ImageType:
		return a.imageType(a.image(o))
	case spv.SampledImageType:
		return a.sampledImageType(a.image(o))
	case spv.GLSL450:
		return a.text(spv.OpExtInstImport, spv.GLSLSet)
	case spv.DebugPrintf:
		return a.text(spv.OpExtInstImport, spv.PrintfSet)
	}
	return o.N
}
