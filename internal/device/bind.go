package device

import (
	"encoding/json"
	"fmt"
	"slices"
)

type parameter struct {
	Name     string
	Binding  *binding
	Bindings []binding
	Type     struct {
		Kind, BaseShape, Access string
		Combined                bool
	}
}

type binding struct {
	Kind                 string
	Index, Space, Offset uint32
}

// Bind sets the kind and place of the resource for a parameter, as a host would from the reflection's JSON.
// Plain data can be bound on the CPU, and as an entry point's parameter on Vulkan.
func Bind(reflection []byte, name string, onCPU bool, r *Resource) error {
	var program struct {
		Parameters  []parameter
		EntryPoints []struct{ Parameters []parameter }
	}
	if err := json.Unmarshal(reflection, &program); err != nil {
		return err
	}
	all := program.Parameters
	for _, entry := range program.EntryPoints {
		all = append(all, entry.Parameters...)
	}
	i := slices.IndexFunc(all, func(p parameter) bool { return p.Name == name })
	if i < 0 {
		return fmt.Errorf("there is no parameter %q", name)
	}
	p := all[i]
	if len(p.Bindings) > 0 {
		p.Binding = &p.Bindings[0]
	}
	if p.Binding == nil {
		return fmt.Errorf("%q has no binding", name)
	}
	r.Kind, r.Set, r.Binding = p.kind(), p.Binding.Space, p.Binding.Index+p.Binding.Offset
	if onCPU && i >= len(program.Parameters) {
		r.Set = 1
	}
	return nil
}

func (p parameter) kind() Kind {
	switch t := p.Type; {
	case p.Binding.Kind == "pushConstantBuffer":
		return Push
	case t.Kind == "constantBuffer" || t.Kind == "parameterBlock":
		return Uniform
	case t.Kind == "samplerState":
		return Sampler
	case t.Kind == "shaderStorageBuffer" || t.BaseShape == "structuredBuffer" || t.BaseShape == "byteAddressBuffer":
		return Storage
	case t.Kind != "resource":
		return Push
	case t.Combined:
		return Combined
	case t.Access != "":
		return StorageImage
	}
	return SampledImage
}
