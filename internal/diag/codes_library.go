package diag

// What is wrong with a spirv_asm expression.
const (
	UnrecognizedSpirvOpcode               Code = 29100
	SpirvInstructionWithoutResultTypeID   Code = 29105
	SpirvInstructionWithTooManyOperands   Code = 29106
	SpirvUnableToResolveName              Code = 29107
	SpirvNonConstantBitwiseOr             Code = 29108
	SpirvOperandRange                     Code = 29109
	SpirvInvalidTruncate                  Code = 29111
	SpirvInstructionWithNotEnoughOperands Code = 29112
	SpirvIDRedefinition                   Code = 29113
	SpirvUndefinedID                      Code = 29114
	SpirvLayoutSensitiveTypeInAsm         Code = 29116
	SpirvInstructionWithoutResultID       Code = 29117
	SpirvInstructionTakesNoOperands       Code = 29118

	// SpirvWrongOperand is an operand of a form that cannot stand where it does.
	SpirvWrongOperand Code = 60700
)

// Misuse of the shader library.
const (
	NeedCompileTimeConstant                 Code = 40012
	ByteAddressBufferUnaligned              Code = 41300
	ByteAddressBufferAlignmentNotPowerOfTwo Code = 41301
	ByteAddressBufferLocationNotAligned     Code = 41303
	InvalidAtomicDestinationPointer         Code = 41403
	AbortFormatMustBeStringLiteral          Code = 55210
	AbortArgumentTypeNotSupported           Code = 55211

	// NotInThisStage is an instruction that the stage of an entry point lacks.
	NotInThisStage Code = 60701
	// ComparesFirstChannel warns of GatherCmpGreen and its like.
	ComparesFirstChannel Code = 60702
)
