package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// kernelArguments checks the `parameter = value` pairs of a dispatch, and gives the pack of values.
func (c *Checker) kernelArguments(use *typed.EntryUse, written []syntax.Expr, at source.Span) typed.Expr {
	var values []typed.Expr
	var valueTypes []*types.Type
	for _, x := range written {
		pair, _ := x.(*syntax.Binary)
		if pair == nil || pair.Op != "=" {
			c.sink.Errorf(diag.InvalidKernelArgument, x.Span(), "expected 'parameter = value'").
				Helpf("each argument of a kernel names the parameter that it is for")
			continue
		}
		path, t := c.findParameter(use.Func, pair.X)
		value := c.argument(c.expr(pair.Y))
		if t == nil || value.isBad() {
			continue
		}
		if resource, _, _ := typed.ResourceOf(t); resource.Kind != shader.StorageBlock {
			t = stepIntoBlock(&path, t)
		}
		if i := slices.IndexFunc(use.Parameters, path.Overlaps); i >= 0 {
			c.sink.Errorf(diag.InvalidKernelArgument, path.Span, "'%s' is given twice", path.Name).Notef(use.Parameters[i].Span, "it is also given here")
		}
		value = c.kernelArgument(value, t, path.Name)
		use.Parameters, values, valueTypes = append(use.Parameters, path), append(values, value.expr), append(valueTypes, value.typ)
	}
	return &typed.Make{Node: node(c.table.Of(types.Pack, valueTypes...), at), Parts: values}
}

// kernelArgument converts x for a parameter of type t: to a span for a buffer, and to t for plain data.
func (c *Checker) kernelArgument(x *operand, t *types.Type, name string) *operand {
	resource, elem, _ := typed.ResourceOf(t)
	switch isBuffer := resource.Kind == shader.StructuredBuffer || resource.Kind == shader.ByteAddressBuffer; {
	case t.IsUnsized() && c.holdings(t.Elem())&holdsResource == 0:
		return c.bufferArgument(x, t.Elem(), false, name)
	case resource.Access == shader.Append || resource.Access == shader.Consume:
		return c.countedArgument(x, elem, name)
	case isBuffer:
		return c.bufferArgument(x, elem, resource.Access != shader.Read, name)
	case resource.Kind == shader.Sampler:
		return c.callStd("__bindSampler", x.at, c.convert(x, c.samplerSettings()))
	case resource.Kind == shader.Texture && !resource.Multisampled && resource.Shape != shader.ShapeSubpass:
		return c.textureArgument(x, t, resource, name)
	case resource.Kind != 0:
		return c.errorf(diag.Unsupported, x.at, "'dispatch' cannot supply a '%s'", t)
	case c.holdings(t)&holdsResource != 0:
		c.sink.Errorf(diag.InvalidKernelArgument, x.at, "'%s' holds resources, so it cannot be given as one value", name).
			Helpf("give each of its parts, as in '%s.field = value' or '%[1]s[0] = value'", name)
		return c.bad(x.at)
	}
	return c.convert(x, t)
}

// bufferArgument gives a span of x, whose elements must be of type elem unless that is nil.
func (c *Checker) bufferArgument(x *operand, elem *types.Type, isWritable bool, name string) *operand {
	if x = c.value(x); x.isBad() {
		return x
	}

	if elem != nil && typed.IsAtomic(elem) {
		elem = elem.Elem()
	}
	view := "span"
	switch {
	case !isContiguous(x.typ) && (x.typ.Kind != types.Array || x.typ.IsUnsized()):
		return c.errorf(diag.InvalidKernelArgument, x.at, "'%s' takes a List, an array or a span, not %s", name, x.describe())
	case elem != nil && x.typ.Elem() != elem:
		return c.errorf(diag.InvalidKernelArgument, x.at, "'%s' has elements of type '%s', and these are of type '%s'", name, elem, x.typ.Elem())
	case x.typ.IsBuiltin("Span") && isWritable:
		return c.errorf(diag.InvalidKernelArgument, x.at, "the kernel may write to '%s', so that takes a 'MutableSpan', not a 'Span'", name)
	case x.typ.IsBuiltin("Span"), x.typ.IsBuiltin("MutableSpan") && isWritable:
		return x
	case isWritable && !c.requireMutable(x, diag.ArgumentExpectedLvalue, "let the kernel write to this"):
		return c.bad(x.at)
	case isWritable:
		view = "mutableSpan"
	}
	return c.callMethod(x, view)
}

// countedArgument checks `{ elements, counter }`, for an append or consume buffer.
func (c *Checker) countedArgument(x *operand, elem *types.Type, name string) *operand {
	if x.mode != listOperand || len(x.elems) != 2 {
		return c.errorf(diag.InvalidKernelArgument, x.at, "'%s' has a counter, so it takes '{ elements, counter }'", name)
	}
	elements, counter := c.bufferArgument(x.elems[0], elem, true, name), c.value(x.elems[1])
	switch {
	case elements.isBad() || counter.isBad():
	case counter.typ != c.intType():
		return c.errorf(diag.InvalidKernelArgument, counter.at, "the counter of '%s' is an 'int' variable, not %s", name, counter.describe())
	case c.requireMutable(counter, diag.ArgumentExpectedLvalue, "let the kernel write to this"):
		return c.callStd("__bindCounted", x.at, elements, counter)
	}
	return c.bad(x.at)
}

func (c *Checker) samplerSettings() *types.Type {
	return c.selfType(c.builtinEntities(&c.std, "SamplerSettings")[0])
}

// textureArgument checks `{ texels, size, format, levels }`, whose last two are optional. A combined sampler's settings follow them.
func (c *Checker) textureArgument(x *operand, t *types.Type, resource shader.Resource, name string) *operand {
	form, parts := "{ texels, size }", x.elems
	settings := c.valueOf(&typed.Default{Node: node(c.samplerSettings(), x.at)})
	if resource.Combined && len(parts) > 0 {
		form, settings, parts = "{ texels, size, sampler }", c.convert(parts[len(parts)-1], settings.typ), parts[:len(parts)-1]
	}
	if x.mode != listOperand || len(parts) < 2 || len(parts) > 4 {
		return c.errorf(diag.InvalidKernelArgument, x.at, "'%s' is a texture, which takes '%s'", name, form)
	}
	texels := c.bufferArgument(parts[0], nil, resource.Access != shader.Read, name)
	if !texels.isBad() && !c.conformsTo(texels.typ.Elem(), c.coreType("ITexelElement")) {
		return c.errorf(diag.InvalidKernelArgument, texels.at, "a texel is a scalar or a vector, not a '%s'", texels.typ.Elem())
	}
	if !texels.isBad() && texels.typ.Decl.Name != "Span" {
		texels = c.callMethod(texels, "span")
	}
	args := append([]*operand{c.valueOf(&typed.Default{Node: node(t, x.at)}), settings, texels, c.extent(parts[1])}, parts[2:]...)
	return c.callStd("__bindTexture", x.at, args...)
}
