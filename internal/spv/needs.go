package spv

import (
	"slices"
	"strings"
)

// Needs are what a module must declare.
type Needs struct {
	// Version is higher than was asked for if the module uses what no extension brings to that one.
	Version      Version
	Capabilities []Capability
	Extensions   []Extension
}

// Survey works out the least that the instructions of a shader module need, given as sections in their order,
// without a header or memory model. Any OpCapability among them is taken as needed.
func Survey(version Version, bound uint32, sections ...[]uint32) Needs {
	s := &survey{Needs: Needs{Version: version}, ids: make([]definition, bound)}
	s.need(CapabilityShader)
	for _, words := range sections {
		for inst := range Instructions(words) {
			s.instruction(inst)
		}
	}
	s.finishShaders()
	s.chooseCapabilities()
	s.chooseExtensions()
	return s.Needs
}

type survey struct {
	Needs
	// enabled has the Capabilities and all that they imply.
	enabled []Capability
	// used are the entries that need a capability, an extension or a version, each once.
	used []*Entry
	// isOp says which of those are instructions.
	isOp []bool

	ids         []definition
	entryPoints []Instruction
	// declared are the narrow types that the module has, and stored those that some storage capability allows.
	declared, stored traits
}

func (s *survey) instruction(inst Instruction) {
	e := inst.Op().Entry()
	if e == nil {
		return
	}
	s.use(e, true)
	s.define(inst, e)
	for kind, words := range inst.Operands(e) {
		switch value := words[0]; kind.Category() {
		case IDs:
			s.operand(inst.Op(), kind, value)
		case ValueEnum:
			if kind == KindCapability {
				s.need(Capability(value))
			} else {
				s.use(kind.ByValue(value), false)
			}
		case BitEnum:
			for ; value != 0; value &= value - 1 {
				s.use(kind.ByValue(value&-value), false)
			}
		}
	}
	s.special(inst, e)
}

func (s *survey) use(e *Entry, isOp bool) {
	if e == nil || e.Version <= s.Version && e.capabilities.count == 0 || slices.Contains(s.used, e) {
		return
	}
	s.used, s.isOp = append(s.used, e), append(s.isOp, isOp)
}

func (s *survey) need(c Capability) {
	if !slices.Contains(s.Capabilities, c) {
		s.Capabilities = append(s.Capabilities, c)
		s.enable(c)
	}
}

func (s *survey) enable(c Capability) {
	if e := c.entry(); e != nil && !s.has(c) {
		s.enabled = append(s.enabled, c)
		if c == CapabilityRayTraversalPrimitiveCullingKHR {
			return // It goes with ray queries or with ray tracing, and a device may have only one.
		}
		for _, implied := range e.Capabilities() {
			s.enable(implied)
		}
	}
}

func (s *survey) has(c Capability) bool { return slices.Contains(s.enabled, c) }

func (c Capability) entry() *Entry { return KindCapability.ByValue(uint32(c)) }

// chooseCapabilities first takes those that have no alternative, which then settle most of the choices.
func (s *survey) chooseCapabilities() {
	for _, e := range s.used {
		if list := e.Capabilities(); len(list) == 1 && list[0] != CapabilityMatrix { // which is part of Shader
			s.need(list[0])
		}
	}
	for _, e := range s.used {
		if list := e.Capabilities(); len(list) > 1 && !slices.ContainsFunc(list, s.has) {
			s.need(slices.MinFunc(list, func(a, b Capability) int { return s.cost(a) - s.cost(b) }))
		}
	}
	slices.Sort(s.Capabilities)
}

// cost is lower for a capability that more Vulkan devices have.
func (s *survey) cost(c Capability) int {
	switch e := c.entry(); {
	case c == CapabilityKernel || c == CapabilityAddresses:
		return 9
	case c == CapabilityRayTracingKHR: // where ray queries would do
		return 3
	case e.Version <= s.Version:
		return 0
	case e.Version != Never:
		return 1
	default:
		return 2 + vendorCost(e.Name())
	}
}

func vendorCost(name string) int {
	switch {
	case strings.Contains(name, "KHR"):
		return 0
	case strings.Contains(name, "EXT"):
		return 1
	}
	return 2
}

func (s *survey) chooseExtensions() {
	for _, c := range s.enabled {
		s.used, s.isOp = append(s.used, c.entry()), append(s.isOp, false)
	}
	for i, e := range s.used {
		// An instruction comes with its capability, wherever that comes from.
		if e.Version != Never && e.extensions.count == 0 && (!s.isOp[i] || e.capabilities.count == 0) {
			s.Version = max(s.Version, e.Version)
		}
	}
	if s.has(CapabilityRayTracingKHR) || s.has(CapabilityMeshShadingEXT) || s.has(CapabilityWorkgroupMemoryExplicitLayoutKHR) {
		s.Version = max(s.Version, V1_4)
	} else if s.has(CapabilityVulkanMemoryModel) {
		s.Version = max(s.Version, V1_3)
	}
	if s.has(CapabilityGroupNonUniformPartitionedEXT) {
		s.extend(SPV_NV_shader_subgroup_partitioned) // which far more drivers have than its successor
	}
	for _, e := range s.used {
		if list := e.Extensions(); e.Version > s.Version && len(list) == 1 {
			s.extend(list[0])
		}
	}
	for _, e := range s.used {
		if list := e.Extensions(); e.Version > s.Version && len(list) > 1 && !slices.ContainsFunc(list, s.extended) {
			s.extend(slices.MinFunc(list, func(a, b Extension) int { return vendorCost(a.String()) - vendorCost(b.String()) }))
		}
	}
	slices.Sort(s.Extensions)
}

func (s *survey) extended(x Extension) bool { return slices.Contains(s.Extensions, x) }

func (s *survey) extend(x Extension) {
	if !s.extended(x) {
		s.Extensions = append(s.Extensions, x)
	}
}
