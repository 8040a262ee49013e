package spv

import (
	"slices"
	"strings"
)

// This file has the rules of the SPIR-V and Vulkan specifications that the grammar does not state.

// definition is what a survey knows of an id.
type definition struct {
	inst Instruction
	typ  uint32
	// A type's traits include those of its parts, and a variable's those of what it holds.
	traits traits
}

type traits uint8

const (
	hasInt8 traits = 1 << iota
	hasInt16
	hasFloat16
	hasLayer
	hasViewportIndex
	hasPointSize
	isNonUniform
	isBufferBlock

	narrow = hasInt8 | hasInt16 | hasFloat16
)

// at allows for the ids that a spirv_asm block may make up.
func (s *survey) at(id uint32) *definition {
	if int(id) >= len(s.ids) {
		return &definition{}
	}
	return &s.ids[id]
}

func (s *survey) def(id uint32) Instruction    { return s.at(id).inst }
func (s *survey) typeOf(id uint32) Instruction { return s.def(s.at(id).typ) }

func (s *survey) constant(id uint32) (uint32, bool) {
	inst := s.def(id)
	return inst.Word(3), inst.Op() == OpConstant
}

func (s *survey) define(inst Instruction, e *Entry) {
	switch {
	case e.HasType():
		d := s.at(inst.Word(2))
		d.inst, d.typ = inst, inst.Word(1)
		s.result(inst)
	case e.HasResult():
		s.at(inst.Word(1)).inst = inst
	}
}

// onlyMoves reports the instructions that may handle narrow types without the capabilities for their arithmetic.
func onlyMoves(op Op) bool {
	switch op {
	case OpLoad, OpStore, OpCopyObject, OpFConvert, OpSConvert, OpUConvert:
		return true
	}
	return false
}

func (s *survey) result(inst Instruction) {
	t := s.at(inst.Word(1))
	switch op := inst.Op(); t.inst.Op() {
	case OpTypePointer:
		class := StorageClass(t.inst.Word(2))
		held := op == OpPhi || op == OpSelect || op == OpLoad || op == OpFunctionCall || op == OpFunctionParameter ||
			op == OpPtrAccessChain || op == OpConstantNull
		if held && class == StorageClassWorkgroup {
			s.need(CapabilityVariablePointers)
		} else if held && class == StorageClassStorageBuffer {
			s.need(CapabilityVariablePointersStorageBuffer)
		}
	case OpTypeStruct, OpTypeArray:
		s.computesWith(t.traits)
	default:
		if !onlyMoves(op) {
			s.computesWith(t.traits)
		}
	}
}

func (s *survey) operand(op Op, kind Kind, id uint32) {
	switch kind {
	case KindIdRef:
		if !onlyMoves(op) {
			s.computesWith(s.at(s.at(id).typ).traits)
		}
	case KindIdScope:
		if scope, ok := s.constant(id); ok {
			s.use(KindScope.ByValue(scope), false)
			if Scope(scope) == ScopeDevice && s.has(CapabilityVulkanMemoryModel) {
				s.need(CapabilityVulkanMemoryModelDeviceScope)
			}
		}
	case KindIdMemorySemantics:
		const ofModel = MemorySemanticsOutputMemory | MemorySemanticsMakeAvailable | MemorySemanticsMakeVisible | MemorySemanticsVolatile
		if semantics, ok := s.constant(id); ok && MemorySemantics(semantics)&ofModel != 0 {
			s.need(CapabilityVulkanMemoryModel)
		}
	}
}

func (s *survey) needIf(condition bool, c Capability) {
	if condition {
		s.need(c)
	}
}

func (s *survey) computesWith(t traits) {
	if t&narrow != 0 {
		s.needIf(t&hasInt8 != 0, CapabilityInt8)
		s.needIf(t&hasInt16 != 0, CapabilityInt16)
		s.needIf(t&hasFloat16 != 0, CapabilityFloat16)
	}
}

func (s *survey) special(inst Instruction, e *Entry) {
	switch op := inst.Op(); op {
	case OpEntryPoint:
		s.entryPoints = append(s.entryPoints, inst)
	case OpExtInstImport:
		if s.Version < V1_6 && strings.HasPrefix(ReadString(inst[2:]), "NonSemantic.") {
			s.extend(SPV_KHR_non_semantic_info)
		}
	case OpExtInst:
		// The other sets' names are longer, and none of their instructions needs anything.
		if len(s.def(inst.Word(3))) == 2+len(GLSLSet)/4+1 {
			s.use(KindGLSL.ByValue(inst.Word(4)), true)
		}
	case OpDecorate:
		s.decoration(inst.Word(1), Decoration(inst.Word(2)), inst.Word(3))
	case OpMemberDecorate:
		s.decoration(inst.Word(1), Decoration(inst.Word(3)), inst.Word(4))
	case OpVariable:
		s.variable(inst)
	case OpAccessChain:
		if s.at(inst.Word(2)).traits&isNonUniform != 0 {
			s.nonUniformIndex(s.typeOf(inst.Word(3)))
		}
	case OpImageRead, OpImageSparseRead:
		image := s.typeOf(inst.Word(3))
		s.needIf(image.Word(8) == 0 && Dim(image.Word(3)) != DimSubpassData, CapabilityStorageImageReadWithoutFormat)
	case OpImageWrite:
		s.needIf(s.typeOf(inst.Word(1)).Word(8) == 0, CapabilityStorageImageWriteWithoutFormat)
	case OpTraceRayKHR, OpTraceRayMotionNV:
		s.rayFlags(inst.Word(2))
	case OpRayQueryInitializeKHR, OpHitObjectTraceRayEXT, OpHitObjectTraceRayMotionEXT, OpHitObjectTraceRayNV, OpHitObjectTraceRayMotionNV:
		s.rayFlags(inst.Word(3))
	case OpAtomicFAddEXT:
		s.floatAtomic(inst, CapabilityAtomicFloat16AddEXT, CapabilityAtomicFloat32AddEXT, CapabilityAtomicFloat64AddEXT)
	case OpAtomicFMinEXT, OpAtomicFMaxEXT:
		s.floatAtomic(inst, CapabilityAtomicFloat16MinMaxEXT, CapabilityAtomicFloat32MinMaxEXT, CapabilityAtomicFloat64MinMaxEXT)
	case OpSDot, OpUDot, OpSUDot, OpSDotAccSat, OpUDotAccSat, OpSUDotAccSat:
		s.dotProduct(s.typeOf(inst.Word(3)))
	default:
		switch {
		case e.Class == ClassTypeDeclaration:
			s.declaration(inst)
		case e.Class == ClassAtomic:
			t := s.def(inst.Word(1))
			if op == OpAtomicStore {
				t = s.typeOf(inst.Word(4))
			}
			s.needIf(t.Op() == OpTypeInt && t.Word(2) == 64, CapabilityInt64Atomics)
			s.needIf(t.Op() == OpTypeVector, CapabilityAtomicFloat16VectorNV)
		case op >= OpGroupNonUniformIAdd && op <= OpGroupNonUniformLogicalXor:
			s.needIf(GroupOperation(inst.Word(4)) <= GroupOperationExclusiveScan, CapabilityGroupNonUniformArithmetic)
		}
	}
}

func (s *survey) decoration(id uint32, d Decoration, value uint32) {
	t := &s.at(id).traits
	switch builtIn := BuiltIn(value); {
	case d == DecorationNonUniform:
		*t |= isNonUniform
	case d == DecorationBufferBlock:
		*t |= isBufferBlock
	case d != DecorationBuiltIn:
	case builtIn == BuiltInLayer:
		*t |= hasLayer
	case builtIn == BuiltInViewportIndex:
		*t |= hasViewportIndex
	case builtIn == BuiltInPointSize:
		*t |= hasPointSize
	}
}

func (s *survey) declaration(inst Instruction) {
	t := &s.at(inst.Word(1)).traits
	switch width := inst.Word(2); inst.Op() {
	case OpTypeInt:
		s.needIf(width == 64, CapabilityInt64)
		switch width {
		case 8:
			*t |= hasInt8
		case 16:
			*t |= hasInt16
		}
	case OpTypeFloat:
		s.needIf(width == 64, CapabilityFloat64)
		if width == 16 && len(inst) == 3 {
			*t |= hasFloat16
		}
	case OpTypeVector, OpTypeMatrix, OpTypeArray, OpTypeRuntimeArray:
		*t |= s.at(inst.Word(2)).traits
	case OpTypeStruct:
		for _, member := range inst[2:] {
			*t |= s.at(member).traits
		}
	case OpTypePointer:
		s.stores(StorageClass(inst.Word(2)), s.at(inst.Word(3)).traits&narrow)
	case OpTypeImage:
		s.image(inst)
	}
	s.declared |= *t & narrow
}

// stores notes that memory of some class holds narrow types.
func (s *survey) stores(class StorageClass, t traits) {
	needs := func(for8, for16 Capability) {
		s.needIf(t&hasInt8 != 0, for8)
		s.needIf(t&^hasInt8 != 0, for16)
		s.stored |= t
	}
	switch class {
	case StorageClassStorageBuffer, StorageClassPhysicalStorageBuffer, StorageClassShaderRecordBufferKHR:
		needs(CapabilityStorageBuffer8BitAccess, CapabilityStorageBuffer16BitAccess)
		if class != StorageClassStorageBuffer {
			s.computesWith(t) // spirv-val lets the storage capabilities cover neither of the others
		}
	case StorageClassUniform:
		needs(CapabilityUniformAndStorageBuffer8BitAccess, CapabilityUniformAndStorageBuffer16BitAccess)
	case StorageClassPushConstant:
		needs(CapabilityStoragePushConstant8, CapabilityStoragePushConstant16)
	case StorageClassInput, StorageClassOutput:
		needs(CapabilityInt8, CapabilityStorageInputOutput16)
	default:
		s.computesWith(t)
	}
}

func (s *survey) image(inst Instruction) {
	dim, arrayed, multisampled, storage := Dim(inst.Word(3)), inst.Word(5) == 1, inst.Word(6) == 1, inst.Word(7) == 2
	s.needIf(s.def(inst.Word(2)).Word(2) == 64, CapabilityInt64ImageEXT)
	s.needIf(dim == DimCube && arrayed, CapabilitySampledCubeArray)
	if storage && dim != DimSubpassData {
		s.needIf(dim == Dim1D, CapabilityImage1D)
		s.needIf(dim == DimBuffer, CapabilityImageBuffer)
		s.needIf(dim == DimCube && arrayed, CapabilityImageCubeArray)
		s.needIf(multisampled, CapabilityStorageImageMultisample)
		s.needIf(multisampled && arrayed, CapabilityImageMSArray)
	}
}

func (s *survey) variable(inst Instruction) {
	held := s.at(s.def(inst.Word(1)).Word(3))
	s.at(inst.Word(2)).traits |= held.traits
	s.needIf(held.inst.Op() == OpTypeRuntimeArray, CapabilityRuntimeDescriptorArray)
}

// nonUniformIndex takes the pointer type of an array of descriptors.
func (s *survey) nonUniformIndex(pointer Instruction) {
	elem := s.at(s.def(pointer.Word(3)).Word(2))
	image := elem.inst
	if image.Op() == OpTypeSampledImage {
		image = s.def(image.Word(2))
	}
	class, dim, storage := StorageClass(pointer.Word(2)), Dim(image.Word(3)), image.Word(7) == 2
	switch {
	case class == StorageClassStorageBuffer || elem.traits&isBufferBlock != 0:
		s.need(CapabilityStorageBufferArrayNonUniformIndexing)
	case class == StorageClassUniform:
		s.need(CapabilityUniformBufferArrayNonUniformIndexing)
	case image.Op() != OpTypeImage:
		s.needIf(image.Op() == OpTypeSampler, CapabilitySampledImageArrayNonUniformIndexing)
	case dim == DimSubpassData:
		s.need(CapabilityInputAttachmentArrayNonUniformIndexing)
	case dim == DimBuffer && storage:
		s.need(CapabilityStorageTexelBufferArrayNonUniformIndexing)
	case dim == DimBuffer:
		s.need(CapabilityUniformTexelBufferArrayNonUniformIndexing)
	case storage:
		s.need(CapabilityStorageImageArrayNonUniformIndexing)
	default:
		s.need(CapabilitySampledImageArrayNonUniformIndexing)
	}
}

func (s *survey) rayFlags(id uint32) {
	flags, ok := s.constant(id)
	s.needIf(ok && RayFlags(flags)&(RayFlagsSkipTrianglesKHR|RayFlagsSkipAABBsKHR) != 0, CapabilityRayTraversalPrimitiveCullingKHR)
	s.needIf(ok && RayFlags(flags)&RayFlagsForceOpacityMicromap2StateKHR != 0, CapabilityRayTracingOpacityMicromapKHR)
}

func (s *survey) floatAtomic(inst Instruction, for16, for32, for64 Capability) {
	switch t := s.def(inst.Word(1)); {
	case t.Op() == OpTypeVector:
		s.need(CapabilityAtomicFloat16VectorNV)
	case t.Word(2) == 16:
		s.need(for16)
	case t.Word(2) == 32:
		s.need(for32)
	default:
		s.need(for64)
	}
}

func (s *survey) dotProduct(t Instruction) {
	switch {
	case t.Op() != OpTypeVector:
		s.need(CapabilityDotProductInput4x8BitPacked)
	case t.Word(3) == 4 && s.def(t.Word(2)).Word(2) == 8:
		s.need(CapabilityDotProductInput4x8Bit)
	default:
		s.need(CapabilityDotProductInputAll)
	}
}

// finishShaders applies the rules that depend on the whole module.
func (s *survey) finishShaders() {
	s.computesWith(s.declared &^ s.stored)
	s.needIf(len(s.entryPoints) == 0, CapabilityLinkage)
	for _, inst := range s.entryPoints {
		var t traits
		for _, id := range inst[3+StringWords(inst[3:]):] {
			t |= s.at(id).traits
		}
		model := ExecutionModel(inst[1])
		if model == ExecutionModelVertex || model == ExecutionModelTessellationEvaluation {
			s.needIf(t&(hasLayer|hasViewportIndex) != 0 && s.Version < V1_5, CapabilityShaderViewportIndexLayerEXT)
			s.needIf(t&hasLayer != 0 && s.Version >= V1_5, CapabilityShaderLayer)
			s.needIf(t&hasViewportIndex != 0 && s.Version >= V1_5, CapabilityShaderViewportIndex)
		}
		tessellates := slices.Contains([]ExecutionModel{ExecutionModelTessellationControl, ExecutionModelTessellationEvaluation}, model)
		s.needIf(t&hasPointSize != 0 && tessellates, CapabilityTessellationPointSize)
		s.needIf(t&hasPointSize != 0 && model == ExecutionModelGeometry, CapabilityGeometryPointSize)
	}
}
