package lower

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/types"
)

// On the CPU a resource is the struct that hosts fill in for slangc's kernels. It starts with a pointer,
// to its data or to an object of the host's. An append or consume buffer goes on with its counter's buffer.
const (
	dataField = iota
	countField
	counterField
)

func (l *lowerer) translateCPUResource(r *repr, resource shader.Resource, elem *types.Type) *ir.Type {
	ts := &l.mod.Types
	r.ir = ts.NewNamed(ir.Struct, l.unique(typeNames, r.typ.String()))
	switch resource.Kind {
	case shader.StructuredBuffer:
		r.ir.Fields = l.viewFields("", l.irType(elem))
		if resource.Access == shader.Append || resource.Access == shader.Consume {
			r.ir.Fields = append(r.ir.Fields, l.viewFields("counter_", ts.Scalar(scalar.Int32))...)
		}
	case shader.ByteAddressBuffer:
		r.ir.Fields = l.viewFields("", ts.Scalar(scalar.Uint8))
	case shader.ConstantBuffer, shader.ParameterBlock, shader.TextureBuffer, shader.StorageBlock:
		r.ir.Fields = l.viewFields("", l.irType(elem))[:countField]
	default:
		r.ir.Fields = []ir.Field{{Name: "object", Type: ts.Bytes()}}
		if resource.Combined {
			r.ir.Fields = append(r.ir.Fields, ir.Field{Name: "sampler", Type: ts.Bytes()})
		}
	}
	return r.ir
}

func (l *lowerer) viewFields(prefix string, elem *ir.Type) []ir.Field {
	return []ir.Field{
		dataField:  {Name: prefix + "data", Type: l.mod.Types.HostPointer(elem, shader.CRules)},
		countField: {Name: prefix + "count", Type: l.mod.Types.Scalar(scalar.Uint64)},
	}
}

// isView reports an array of no stated length that, in a field or parameter, is a pointer and a count.
func (l *lowerer) isView(t *types.Type) bool {
	return l.options.Target == shader.Kernel && t.IsUnsized()
}

// storedType returns the type of a field or shader parameter.
func (l *lowerer) storedType(t *types.Type) *ir.Type {
	if !l.isView(t) {
		return l.irType(t)
	}
	r := l.repr(t)
	if r.view == nil {
		r.view = l.mod.Types.NewNamed(ir.Struct, l.unique(typeNames, t.String()))
		r.view.Fields = l.viewFields("", l.irType(t.Elem()))
	}
	return r.view
}

// viewed gives the address of the array of type t that a view stands for.
func (f *function) viewed(view *ir.Inst, t *types.Type) *ir.Inst {
	return f.b.Convert(f.b.Types.Pointer(f.irType(t)), f.dataIn(view, dataField))
}

func (f *function) dataIn(resource *ir.Inst, field int) *ir.Inst {
	data := f.b.Extract(resource, field)
	return f.b.Convert(f.b.Types.Pointer(data.Type.Elem), data)
}

// cpuBufferOperation is resourceIntrinsic for the CPU.
func (f *function) cpuBufferOperation(name string, result *ir.Type, buffer *ir.Inst, args []*ir.Inst) *ir.Inst {
	b := f.b
	switch name {
	case "length":
		return b.Convert(result, b.Extract(buffer, countField))
	case "counter":
		return f.dataIn(buffer, counterField)
	case "element":
		element := b.Offset(f.dataIn(buffer, dataField), f.zeroIfOutside(args[0], func() *ir.Inst { return b.Extract(buffer, countField) }))
		if args[0].Type.Is(scalar.Int32) {
			element.With(ir.InBounds)
		}
		return element
	}
	return f.dataIn(buffer, dataField)
}

// zeroIfOutside replaces an index that is not below a uint64 limit with zero, if the options ask for that.
func (f *function) zeroIfOutside(index *ir.Inst, limit func() *ir.Inst) *ir.Inst {
	if f.options.Target != shader.Kernel || !f.options.ZeroIndexBounds {
		return index
	}
	b := f.b
	return b.Select(b.Binary(scalar.Lt, b.Convert(b.Types.Scalar(scalar.Uint64), index), limit()), index, b.Zero(index.Type))
}
