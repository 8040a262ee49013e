package shader

import (
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// SystemValue names a semantic that the pipeline gives a meaning to. The zero value is none.
type SystemValue uint8

// The system values.
const (
	SVBarycentrics SystemValue = iota + 1
	SVClipDistance
	SVCoverage
	SVCullDistance
	SVCullPrimitive
	SVDepth
	SVDepthGreaterEqual
	SVDepthLessEqual
	SVDeviceIndex
	SVDispatchThreadID
	SVDomainLocation
	SVDrawIndex
	SVFragInvocationCount
	SVFragSize
	SVGSInstanceID
	SVGroupID
	SVGroupIndex
	SVGroupThreadID
	SVInnerCoverage
	SVInsideTessFactor
	SVInstanceID
	SVIntersectionAttributes
	SVIsFrontFace
	SVOutputControlPointID
	SVPointCoord
	SVPointSize
	SVPosition
	SVPrimitiveID
	SVRayPayload
	SVRenderTargetArrayIndex
	SVSampleIndex
	SVShadingRate
	SVStartInstanceLocation
	SVStartVertexLocation
	SVStencilRef
	SVTarget
	SVTessFactor
	SVVertexID
	SVViewID
	SVViewportArrayIndex
	SVVulkanInstanceID
	SVVulkanSamplePosition
	SVVulkanVertexID
)

// stageSet has a bit for each Stage.
type stageSet uint16

const (
	vertex   stageSet = 1 << Vertex
	hull     stageSet = 1 << Hull
	domain   stageSet = 1 << Domain
	geometry stageSet = 1 << Geometry
	fragment stageSet = 1 << Fragment
	mesh     stageSet = 1 << Mesh
	task     stageSet = 1 << Amplification

	grouped    = 1<<Compute | mesh | task
	midPipe    = hull | domain | geometry
	positioned = vertex | midPipe | mesh
	everyStage = ^stageSet(0)
)

// Form is a set of the shapes that a type may have.
type Form uint8

// The forms. An array's elements are scalars.
const (
	ScalarForm Form = 1 << iota
	VectorForm
	ArrayForm
	// AnyForm admits every type that can pass between stages.
	AnyForm
)

// SystemValueInfo is a row of the table of system values.
type SystemValueInfo struct {
	Name    string
	in, out stageSet
	// forms are those that a program may declare it in, with any scalar of the same class as Scalar.
	forms   Form
	BuiltIn spv.BuiltIn
	// Scalar, Form and Len give the type of the built-in variable. An array with no Len is as long as the program needs.
	Scalar scalar.Kind
	Form   Form
	Len    int
	// PerPrimitive says that a mesh shader outputs it for each primitive, and not for each vertex.
	PerPrimitive bool
}

var systemValues = [...]SystemValueInfo{
	SVBarycentrics:           {"SV_Barycentrics", fragment, 0, VectorForm, spv.BuiltInBaryCoordKHR, scalar.Float, VectorForm, 3, false},
	SVClipDistance:           {"SV_ClipDistance", midPipe | fragment, positioned, ScalarForm | VectorForm | ArrayForm, spv.BuiltInClipDistance, scalar.Float, ArrayForm, 0, false},
	SVCoverage:               {"SV_Coverage", fragment, fragment, ScalarForm, spv.BuiltInSampleMask, scalar.Uint32, ArrayForm, 1, false},
	SVCullDistance:           {"SV_CullDistance", midPipe | fragment, positioned, ScalarForm | VectorForm | ArrayForm, spv.BuiltInCullDistance, scalar.Float, ArrayForm, 0, false},
	SVCullPrimitive:          {"SV_CullPrimitive", 0, mesh, ScalarForm, spv.BuiltInCullPrimitiveEXT, scalar.Bool, ScalarForm, 0, true},
	SVDepth:                  {"SV_Depth", 0, fragment, ScalarForm, spv.BuiltInFragDepth, scalar.Float, ScalarForm, 0, false},
	SVDepthGreaterEqual:      {"SV_DepthGreaterEqual", 0, fragment, ScalarForm, spv.BuiltInFragDepth, scalar.Float, ScalarForm, 0, false},
	SVDepthLessEqual:         {"SV_DepthLessEqual", 0, fragment, ScalarForm, spv.BuiltInFragDepth, scalar.Float, ScalarForm, 0, false},
	SVDeviceIndex:            {"SV_DeviceIndex", positioned | fragment | grouped, 0, ScalarForm, spv.BuiltInDeviceIndex, scalar.Int32, ScalarForm, 0, false},
	SVDispatchThreadID:       {"SV_DispatchThreadID", grouped, 0, ScalarForm | VectorForm, spv.BuiltInGlobalInvocationId, scalar.Uint32, VectorForm, 3, false},
	SVDomainLocation:         {"SV_DomainLocation", domain, 0, VectorForm, spv.BuiltInTessCoord, scalar.Float, VectorForm, 3, false},
	SVDrawIndex:              {"SV_DrawIndex", vertex | mesh | task, 0, ScalarForm, spv.BuiltInDrawIndex, scalar.Int32, ScalarForm, 0, false},
	SVFragInvocationCount:    {"SV_FragInvocationCount", fragment, 0, ScalarForm, spv.BuiltInFragInvocationCountEXT, scalar.Int32, ScalarForm, 0, false},
	SVFragSize:               {"SV_FragSize", fragment, 0, VectorForm, spv.BuiltInFragSizeEXT, scalar.Int32, VectorForm, 2, false},
	SVGSInstanceID:           {"SV_GSInstanceID", geometry, 0, ScalarForm, spv.BuiltInInvocationId, scalar.Int32, ScalarForm, 0, false},
	SVGroupID:                {"SV_GroupID", grouped, 0, ScalarForm | VectorForm, spv.BuiltInWorkgroupId, scalar.Uint32, VectorForm, 3, false},
	SVGroupIndex:             {"SV_GroupIndex", grouped, 0, ScalarForm, spv.BuiltInLocalInvocationIndex, scalar.Uint32, ScalarForm, 0, false},
	SVGroupThreadID:          {"SV_GroupThreadID", grouped, 0, ScalarForm | VectorForm, spv.BuiltInLocalInvocationId, scalar.Uint32, VectorForm, 3, false},
	SVInnerCoverage:          {"SV_InnerCoverage", fragment, 0, ScalarForm, spv.BuiltInFullyCoveredEXT, scalar.Bool, ScalarForm, 0, false},
	SVInsideTessFactor:       {"SV_InsideTessFactor", domain, hull, ScalarForm | ArrayForm, spv.BuiltInTessLevelInner, scalar.Float, ArrayForm, 2, false},
	SVInstanceID:             {"SV_InstanceID", vertex | fragment, vertex, ScalarForm, spv.BuiltInInstanceIndex, scalar.Int32, ScalarForm, 0, false},
	SVIntersectionAttributes: {Name: "SV_IntersectionAttributes", in: everyStage, out: everyStage, forms: AnyForm},
	SVIsFrontFace:            {"SV_IsFrontFace", fragment, geometry, ScalarForm, spv.BuiltInFrontFacing, scalar.Bool, ScalarForm, 0, false},
	SVOutputControlPointID:   {"SV_OutputControlPointID", hull, 0, ScalarForm, spv.BuiltInInvocationId, scalar.Int32, ScalarForm, 0, false},
	SVPointCoord:             {"SV_PointCoord", fragment, 0, VectorForm, spv.BuiltInPointCoord, scalar.Float, VectorForm, 2, false},
	SVPointSize:              {"SV_PointSize", midPipe, positioned, ScalarForm, spv.BuiltInPointSize, scalar.Float, ScalarForm, 0, false},
	SVPosition:               {"SV_Position", midPipe | fragment, positioned, VectorForm, spv.BuiltInPosition, scalar.Float, VectorForm, 4, false},
	SVPrimitiveID:            {"SV_PrimitiveID", midPipe | fragment, geometry | mesh, ScalarForm, spv.BuiltInPrimitiveId, scalar.Int32, ScalarForm, 0, true},
	SVRayPayload:             {Name: "SV_RayPayload", in: everyStage, out: everyStage, forms: AnyForm},
	SVRenderTargetArrayIndex: {"SV_RenderTargetArrayIndex", midPipe | fragment, positioned, ScalarForm, spv.BuiltInLayer, scalar.Int32, ScalarForm, 0, true},
	SVSampleIndex:            {"SV_SampleIndex", fragment, 0, ScalarForm, spv.BuiltInSampleId, scalar.Int32, ScalarForm, 0, false},
	SVShadingRate:            {"SV_ShadingRate", fragment, vertex | geometry | mesh, ScalarForm, spv.BuiltInPrimitiveShadingRateKHR, scalar.Int32, ScalarForm, 0, true},
	SVStartInstanceLocation:  {"SV_StartInstanceLocation", vertex, 0, ScalarForm, spv.BuiltInBaseInstance, scalar.Int32, ScalarForm, 0, false},
	SVStartVertexLocation:    {"SV_StartVertexLocation", vertex, 0, ScalarForm, spv.BuiltInBaseVertex, scalar.Int32, ScalarForm, 0, false},
	SVStencilRef:             {"SV_StencilRef", 0, fragment, ScalarForm, spv.BuiltInFragStencilRefEXT, scalar.Int32, ScalarForm, 0, false},
	SVTarget:                 {Name: "SV_Target", in: everyStage, out: everyStage, forms: AnyForm},
	SVTessFactor:             {"SV_TessFactor", domain, hull, ScalarForm | ArrayForm, spv.BuiltInTessLevelOuter, scalar.Float, ArrayForm, 4, false},
	SVVertexID:               {"SV_VertexID", vertex, 0, ScalarForm, spv.BuiltInVertexIndex, scalar.Int32, ScalarForm, 0, false},
	SVViewID:                 {"SV_ViewID", positioned | fragment, 0, ScalarForm, spv.BuiltInViewIndex, scalar.Int32, ScalarForm, 0, false},
	SVViewportArrayIndex:     {"SV_ViewportArrayIndex", midPipe | fragment, positioned, ScalarForm, spv.BuiltInViewportIndex, scalar.Int32, ScalarForm, 0, true},
	SVVulkanInstanceID:       {"SV_VulkanInstanceID", vertex, 0, ScalarForm, spv.BuiltInInstanceIndex, scalar.Int32, ScalarForm, 0, false},
	SVVulkanSamplePosition:   {"SV_VulkanSamplePosition", fragment, 0, VectorForm, spv.BuiltInSamplePosition, scalar.Float, VectorForm, 2, false},
	SVVulkanVertexID:         {"SV_VulkanVertexID", vertex, 0, ScalarForm, spv.BuiltInVertexIndex, scalar.Int32, ScalarForm, 0, false},
}

// SplitSemantic parts a semantic into its name and the index that ends it, which is zero if there is none.
func SplitSemantic(semantic string) (name string, index int) {
	name = strings.TrimRight(semantic, "0123456789")
	index, _ = strconv.Atoi(semantic[len(name):])
	return name, index
}

// IsSystemSemantic reports a semantic that is reserved for system values, known or not.
func IsSystemSemantic(semantic string) bool {
	return len(semantic) >= 3 && strings.EqualFold(semantic[:3], "SV_")
}

// ParseSystemValue takes a semantic in any case, with or without an index. It gives zero for all others.
func ParseSystemValue(semantic string) SystemValue {
	if !IsSystemSemantic(semantic) {
		return 0
	}
	name, _ := SplitSemantic(semantic)
	for v := range systemValues {
		if strings.EqualFold(systemValues[v].Name, name) {
			return SystemValue(v)
		}
	}
	return 0
}

// Info returns v's row of the table.
func (v SystemValue) Info() *SystemValueInfo { return &systemValues[v] }

func (v SystemValue) String() string { return v.Info().Name }

// IsDepth reports the ways to write a fragment's depth.
func (v SystemValue) IsDepth() bool { return v >= SVDepth && v <= SVDepthLessEqual }

// IsInputOf reports whether a stage may read v.
func (v SystemValue) IsInputOf(s Stage) bool { return v.Info().in>>s&1 != 0 }

// IsOutputOf reports whether a stage may write v.
func (v SystemValue) IsOutputOf(s Stage) bool { return v.Info().out>>s&1 != 0 }

// Accepts reports whether v may be declared with a type of that form and scalar. Other types have the form AnyForm.
func (v SystemValue) Accepts(form Form, k scalar.Kind) bool {
	info := v.Info()
	if info.forms == AnyForm {
		return true
	}
	return info.forms&form != 0 && k.IsFloat() == info.Scalar.IsFloat() && (k == scalar.Bool) == v.isFlag()
}

// isFlag reports those that are declared as bools. The inner coverage is a mask of one bit.
func (v SystemValue) isFlag() bool { return v.Info().Scalar == scalar.Bool && v != SVInnerCoverage }

// Expected names the types that v accepts, for a message.
func (v SystemValue) Expected() string {
	info := v.Info()
	name := info.Scalar.String()
	if v == SVInnerCoverage {
		name = scalar.Uint32.String()
	}
	var list []string
	if info.forms&ScalarForm != 0 {
		list = append(list, "'"+name+"'")
	}
	if info.forms&VectorForm != 0 {
		list = append(list, "a vector of '"+name+"'")
	}
	if info.forms&ArrayForm != 0 {
		list = append(list, "an array of '"+name+"'")
	}
	return strings.Join(list, " or ")
}
