package lower

import (
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/embedded"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// dispatchKernel emits a call of dispatch, whose operands are the groups and a value for each of the given parameters.
// They are passed to a function that is made for this call, so the rules for any call's arguments apply to them.
func (f *function) dispatchKernel(s *embeddedShader, given []typed.ParameterPath, proto *prototype, operands []typed.Expr) {
	defaults := f.checkKernelArguments(s, given)
	name := "dispatch " + s.Layout.EntryPoints[0].Func.String()
	in := f.newInstance(instanceKey{role: programEntry}, name, f.b.Span, true)
	in.builtin, in.writes = true, allMemory
	f.define(in, &prototype{params: proto.params[1:], result: f.table.Void}, func(g *function) {
		call := kernelCall{function: g, shader: s}
		g.fullStatement(func() { call.build(given, defaults) })
		g.b.Return(nil)
	})
	f.callInstance(in, operands, nil, 0)
	f.noteChange(f.anywhere())
}

// checkKernelArguments requires a value for all that the kernel uses. It returns the specialization constants that keep their defaults.
func (f *function) checkKernelArguments(s *embeddedShader, given []typed.ParameterPath) (defaults []typed.ParameterPath) {
	for _, path := range given {
		if s.Find(path).Var.Stage != 0 {
			f.inst.errorf(inCode, diag.InvalidKernelArgument, path.Span, "'%s' differs from thread to thread, so it takes no argument", path.Name).
				Helpf("declare it 'uniform' if it is to be the same for all")
		}
	}
	var missing []embedded.Parameter
	for _, p := range s.Used {
		missing = appendMissing(missing, p, given)
	}
	var d *diag.Diagnostic
	for _, p := range missing {
		switch {
		case p.Var.Decl != nil && p.Var.Decl.Is(types.Specialized) && !p.Path.Global.Is(types.ShaderParameter):
			defaults = append(defaults, p.Path)
		case d == nil:
			d = f.errorf(inCode, diag.MissingKernelArgument, "'%s' needs a value for '%s'", s.Layout.EntryPoints[0].Func.Decl.Name, p.Path.Name).
				Notef(p.Var.Annotations.Span, "it is declared here").Helpf("add the argument '%s = ...'", p.Path.Name)
		default:
			d.Notef(p.Var.Annotations.Span, "and one for '%s'", p.Path.Name)
		}
	}
	return defaults
}

// appendMissing adds the largest parts of p that nothing is given for.
func appendMissing(list []embedded.Parameter, p embedded.Parameter, given []typed.ParameterPath) []embedded.Parameter {
	switch i := slices.IndexFunc(given, p.Path.Overlaps); {
	case !p.Takes(layout.Bytes) || i >= 0 && len(given[i].Steps) <= len(p.Path.Steps):
	case p.Type.Kind == layout.Block:
		return appendMissing(list, p.Step(typed.IntoBlock), given)
	case i < 0 && (p.Var.Decl == nil || !p.Var.Decl.Is(types.Transparent)):
		return append(list, p)
	default:
		for part := range max(len(p.Type.Fields), int(p.Type.Len)) {
			list = appendMissing(list, p.Step(part), given)
		}
	}
	return list
}

// A kernelCall builds the function that lays out a kernel's parameters as a host in C would, and runs it.
type kernelCall struct {
	*function
	shader *embeddedShader
	// blocks has the memory of each constant buffer, by where its pointer lies.
	blocks map[blockKey]*ir.Inst
}

type blockKey struct {
	within *ir.Inst
	offset int64
}

func (c *kernelCall) build(given, defaults []typed.ParameterPath) {
	b, where := c.b, c.shader.Layout
	own, globals := c.newBlock(where.EntryPoints[0].Var.Type), c.newBlock(where.Globals.Var.Type)
	locate := func(path typed.ParameterPath) (memory *ir.Inst, p embedded.Parameter) {
		if memory = globals; path.Global == nil {
			memory = own
		}
		return c.locate(memory, path)
	}
	for i, path := range given {
		memory, p := locate(path)
		c.supply(memory, p, 1+i)
	}
	for _, path := range defaults {
		memory, p := locate(path)
		c.put(memory, p.Offset(layout.Bytes), c.consume(c.placeOfGlobal(types.Ref{Decl: path.Global})))
	}
	groups := c.argument(0)
	input := b.Var(b.Types.Array(groups.Type, 2), "groups")
	b.Store(input, b.Make(input.Type.Elem, b.Zero(groups.Type), groups))
	b.Call(c.kernelStub(), b.Convert(b.Types.Bytes(), input), own, globals)
}

func (c *kernelCall) argument(i int) *ir.Inst {
	if c.convention(c.inst.proto, i) == ir.ByBorrow {
		return c.b.Load(c.params[i])
	}
	return c.params[i]
}

// kernelStub returns the function that linking will make run the kernel. Until then it is taken for one in C.
func (c *kernelCall) kernelStub() *ir.Func {
	s, bytes := c.shader, ir.Param{Type: c.b.Types.Bytes()}
	if s.Stub == nil {
		sig := &ir.Signature{Params: []ir.Param{bytes, bytes, bytes}, Result: c.b.Types.Void()}
		s.Stub = c.mod.NewFunc(c.unique(funcNames, "kernel "+s.Layout.EntryPoints[0].Func.String()), sig, s.at)
		s.Stub.Symbol = "slango_kernel_" + strconv.Itoa(slices.Index(c.embeddedShaders, s))
	}
	return s.Stub
}

// newBlock gives the bytes for the contents of a constant buffer, all zero.
func (c *kernelCall) newBlock(block *layout.Type) *ir.Inst {
	b := c.b
	words := b.Types.Array(b.Types.Scalar(scalar.Uint64), int(block.Element.Extent.Size/pointerSize+1))
	memory := b.Var(words, "parameters")
	b.Store(memory, b.Zero(words))
	return b.Convert(b.Types.Bytes(), memory)
}

// locate follows a path, and gives the memory of the innermost constant buffer on it.
func (c *kernelCall) locate(memory *ir.Inst, path typed.ParameterPath) (*ir.Inst, embedded.Parameter) {
	steps := path.Steps
	path.Steps = nil
	p := c.shader.Find(path)
	for _, step := range steps {
		if key := (blockKey{memory, p.Offset(layout.Bytes)}); step == typed.IntoBlock {
			if c.blocks[key] == nil {
				lazy.Put(&c.blocks, key, c.newBlock(p.Type))
				c.put(memory, key.offset, c.blocks[key])
			}
			memory = c.blocks[key]
		}
		p = p.Step(step)
	}
	return memory, p
}

// supply stores argument i as the parameter p.
func (c *kernelCall) supply(memory *ir.Inst, p embedded.Parameter, i int) {
	const samplerField, textureField = 0, 1 // of __BoundTexture and __BoundSampler, which are large, and so passed as places
	b, offset, t := c.b, p.Offset(layout.Bytes), c.inst.proto.params[i].typ
	switch resource := p.Type.Resource; {
	case resource.Kind == shader.Sampler:
		c.put(memory, offset, b.Field(c.params[i], samplerField))
	case resource.Kind == shader.Texture:
		if c.put(memory, offset, b.Field(c.params[i], textureField)); resource.Combined {
			c.put(memory, offset+pointerSize, b.Field(c.params[i], samplerField))
		}
	case resource.Access == shader.Append || resource.Access == shader.Consume:
		for field := range 2 { // the spans of the elements and of the counter
			span := b.Extract(c.argument(i), field)
			c.putView(memory, offset+int64(field)*2*pointerSize, span, b.Extract(span, countField))
		}
	case isSpan(t):
		c.supplyBuffer(memory, p, c.argument(i), t)
	default:
		c.put(memory, offset, c.argument(i))
	}
}

// supplyBuffer stores the span x, which is of type t, as the parameter p.
func (c *kernelCall) supplyBuffer(memory *ir.Inst, p embedded.Parameter, x *ir.Inst, t *types.Type) {
	b, offset := c.b, p.Offset(layout.Bytes)
	count := b.Extract(x, countField)
	if p.Type.Resource.Kind == shader.ByteAddressBuffer {
		if c.isOwned(t.Elem()) {
			c.errorf(inArguments, diag.InvalidKernelArgument, "'%s' takes plain bytes, and a '%s' is owned", p.Path.Name, t.Elem())
		}
		count = b.Binary(scalar.Mul, count, c.stride(t.Elem()))
	}
	c.putView(memory, offset, x, count)
}

func (c *kernelCall) putView(memory *ir.Inst, offset int64, span, count *ir.Inst) {
	c.put(memory, offset, c.b.Extract(span, dataField))
	c.put(memory, offset+pointerSize, count)
}

func (c *kernelCall) put(memory *ir.Inst, offset int64, x *ir.Inst) {
	b := c.b
	b.Store(b.Convert(b.Types.Pointer(x.Type), b.Offset(memory, b.Int(scalar.Int64, offset))), x)
}
