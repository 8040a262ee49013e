package lower

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// isOpaque reports the core module's structs whose representation is the compiler's choice.
func isOpaque(t *types.Type) bool {
	_, _, isResource := typed.ResourceOf(t)
	return isResource || typed.IsAtomic(t) || typed.IsDescriptorHandle(t)
}

func (l *lowerer) translateOpaque(r *repr) *ir.Type {
	resource, elem, isResource := typed.ResourceOf(r.typ)
	if elem != nil {
		l.shareWithHost(elem)
	}
	switch {
	case typed.IsDescriptorHandle(r.typ) && l.isForGPU():
		return l.mod.Types.Vector(scalar.Uint32, 2)
	case !isResource:
		return l.irType(r.typ.Elem())
	case !l.isForGPU():
		return l.translateCPUResource(r, resource, elem)
	case resource.Kind == shader.HitObject && l.hasNVHitObjects():
		return l.mod.Types.Handle(shader.Resource{Kind: shader.HitObjectNV}, nil)
	case elem == nil:
		return l.mod.Types.Handle(resource, nil)
	}
	resource.Format = l.imageFormat(r.typ, &typed.Annotations{})
	return l.mod.Types.Handle(resource, l.irType(elem))
}

// resourceIntrinsic emits one of those that buffers are built from. The first argument is the buffer, or its place.
func (f *function) resourceIntrinsic(name string, proto *prototype, args []*ir.Inst) *ir.Inst {
	b, result := f.b, f.signature(proto).Result
	buffer := f.argumentValue(proto, args, 0)
	if proto.lends && f.repr(proto.result).hasHooks {
		f.errorf(inArguments, diag.OwnedShaderGlobal, "a buffer cannot hold the owned type '%s'", proto.result)
	}
	switch {
	case name == "stride" && !f.isForGPU():
		return b.Convert(result, f.stride(proto.params[0].typ.Elem()))
	case name == "nonUniform" && f.isForGPU():
		return b.NonUniform(buffer)
	case name == "nonUniform":
		return buffer
	case !f.isForGPU():
		return f.cpuBufferOperation(name, result, buffer, args[1:])
	}
	switch name {
	case "length":
		return b.Length(buffer)
	case "stride":
		stride := b.Length(buffer)
		stride.Imm = 1
		return stride
	case "counter":
		return b.Counter(buffer, result.Elem)
	case "element":
		return b.Element(b.Contents(buffer, b.Types.Array(result.Elem, 0)), args[1])
	}
	return b.Contents(buffer, result.Elem)
}

// isInReadOnlyBuffer reports a place that nothing changes while a shader runs.
func (p *place) isInReadOnlyBuffer() bool {
	for ; p.base != nil; p = p.base {
		if p.accessor != nil {
			resource, _, isResource := typed.ResourceOf(p.base.typ)
			return isResource && p.kind == lentPlace && resource.Access == shader.Read
		}
	}
	return false
}
