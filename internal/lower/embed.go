package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/embedded"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// hostState is what the lowerer knows of the entry points that a CPU program uses.
type hostState struct {
	embeddedShaders []*embeddedShader
}

// An embeddedShader is SPIR-V or a kernel in a CPU program.
type embeddedShader struct {
	*embedded.Shader
	at source.Span
	// code and bindings are made when spirvOf first asks for them.
	code, bindings *ir.Global
	pushed         int64
}

// useEntryPoint emits a call of spirvOf, dispatch or their kin.
func (f *function) useEntryPoint(name string, proto *prototype, operands []typed.Expr) *ir.Inst {
	host, isHost := f.prog.(embedded.Host)
	number, isNamed := operands[0].(*typed.Literal)
	if !isHost || !isNamed {
		f.errorf(whenRun, diag.NeedsCPUProgram, "'%s' can be called only by a CPU program, with the name of an entry point", name)
		return f.placeholder(proto.result)
	}
	use := *host.EntryUse(int(number.Bits))
	use.Func = f.table.SubstRef(use.Func, f.subst)
	switch name {
	case "groupSizeOf":
		return f.groupSizeValue(use.Func)
	case "groupsFor":
		threads, size := f.value(operands[1]), f.groupSizeValue(use.Func)
		hasRest := f.b.Binary(scalar.Ne, f.b.Binary(scalar.Rem, threads, size), f.b.Zero(size.Type))
		return f.b.Binary(scalar.Add, f.b.Binary(scalar.Div, threads, size), f.b.Convert(size.Type, hasRest))
	case "dispatch":
		if s := f.embed(host.Embed(use.EntryPoint, shader.Kernel, f.b.Span)); s != nil {
			f.dispatchKernel(s, use.Parameters, proto, operands[1:])
		}
		return nil
	}
	s := f.embed(host.Embed(use.EntryPoint, shader.SPIRV, f.b.Span))
	switch {
	case s == nil:
		return f.placeholder(proto.result)
	case name == "spirvOf":
		return f.shaderValue(s, proto.result)
	}
	path := use.Parameters[0]
	binding, ok := s.Find(path).Binding()
	if !ok {
		f.inst.errorf(inCode, diag.ParameterHasNoBinding, path.Span, "'%s' has no binding of its own", path.Name).
			Helpf("name a resource or uniform data, such as one of its fields")
	}
	return f.b.Constant(f.irType(proto.result), bindingConstant(binding))
}

func (f *function) groupSizeValue(entry types.Ref) *ir.Inst {
	size := f.groupSizeOf(entry)
	return f.b.MakeEach(f.b.Types.Vector(scalar.Uint32, len(size)), func(axis int) *ir.Inst { return f.b.Int(scalar.Uint32, int64(size[axis])) })
}

func (f *function) embed(s *embedded.Shader) *embeddedShader {
	if s == nil {
		return nil
	}
	if i := slices.IndexFunc(f.embeddedShaders, func(known *embeddedShader) bool { return known.Shader == s }); i >= 0 {
		return f.embeddedShaders[i]
	}
	made := &embeddedShader{Shader: s, at: f.b.Span}
	f.embeddedShaders = append(f.embeddedShaders, made)
	return made
}

// shaderValue gives std's Shader, which is t.
func (f *function) shaderValue(s *embeddedShader, t *types.Type) *ir.Inst {
	const codeField, bindingsField = 0, 5
	b, fields, entry := f.b, f.irType(t).Fields, s.Module.EntryPoints[0]
	if s.code == nil {
		words := make([]ir.Constant, len(s.Words))
		for i, word := range s.Words {
			words[i].Bits = uint64(word)
		}
		var bindings []ir.Constant
		list, pushed := s.Bindings()
		for _, binding := range list {
			bindings = append(bindings, *bindingConstant(binding))
		}
		name := s.Layout.EntryPoints[0].Func.String()
		s.code = f.constantArray("spirv "+name, fields[codeField].Type.Elem, words)
		s.bindings, s.pushed = f.constantArray("bindings "+name, fields[bindingsField].Type.Elem, bindings), pushed
	}
	number := func(n int64) *ir.Inst { return b.Int(scalar.Int64, n) }
	parts := []*ir.Inst{
		b.Global(s.code), number(s.code.Type.Size()), b.String(entry.Name), number(embedded.StageBit(entry.Stage)), number(s.pushed),
		b.Global(s.bindings), number(int64(s.bindings.Type.Len)),
	}
	return b.MakeEach(f.irType(t), func(i int) *ir.Inst { return b.Convert(fields[i].Type, parts[i]) })
}

func (f *function) constantArray(name string, elem *ir.Type, values []ir.Constant) *ir.Global {
	g := f.newGlobal(name, f.b.Types.Array(elem, len(values)), f.b.Span)
	g.Init, g.ReadOnly = &ir.Constant{Elems: values}, true
	return g
}

func bindingConstant(b embedded.Binding) *ir.Constant {
	word := func(n int64) ir.Constant { return ir.Constant{Bits: uint64(scalar.Wrap(scalar.Uint32, n))} }
	kind := ir.Constant{Bits: uint64(scalar.Wrap(scalar.Int32, int64(b.Type)))}
	return &ir.Constant{Elems: []ir.Constant{word(int64(b.Set)), word(int64(b.Index)), kind, word(b.Count), word(b.Offset), word(b.Size)}}
}

// compareSharedLayouts reports each type that both an embedded shader and the CPU's code use, if its bytes differ.
func (l *lowerer) compareSharedLayouts() {
	if len(l.embeddedShaders) == 0 {
		return
	}
	host, onCPU := l.prog.(embedded.Host), l.typesOnCPU()
	held := func(t *types.Type) *ir.Type {
		if r := l.reprs[t.Untupled()]; t.Kind == types.Scalar && onCPU[l.irType(t)] || r != nil && onCPU[r.ir] || host.IsMeasured(t) {
			return l.irType(t)
		}
		return nil
	}
	for _, s := range l.embeddedShaders {
		(&embedded.Comparison{Shader: s.Shader, Held: held, At: s.at, Sink: l.sink}).Shared()
	}
}

// typesOnCPU finds the types of the values and places in what main and the exported functions reach, and their parts.
// The pointee of a pointer that is only stored, as a device address is, does not count; nor does a scalar or vector, unless there is a run of them.
func (l *lowerer) typesOnCPU() map[*ir.Type]bool {
	found := map[*ir.Type]bool{}
	var add func(t *ir.Type)
	add = func(t *ir.Type) {
		if found[t] || t.Kind == ir.Scalar || t.Kind == ir.Vector {
			return
		}
		if found[t] = true; t.Kind == ir.Array {
			add(t.Elem)
			found[t.Elem] = true
		}
		for _, field := range t.Fields {
			add(field.Type)
		}
	}
	reached := map[*instance]bool{}
	var work []*instance
	for _, in := range l.instances {
		if in.runs || in.fn.Symbol != "" || in.key.ref.Decl != nil && in.key.ref.Decl == l.prog.Main() {
			reached[in], work = true, append(work, in)
		}
	}
	for ; len(work) > 0; work = work[1:] {
		for _, e := range work[0].calls {
			if !reached[e.to] {
				reached[e.to], work = true, append(work, e.to)
			}
		}
		for in := range work[0].fn.Body.All() {
			switch add(in.Type); in.Op {
			case ir.OpOffset:
				add(in.Type.Elem)
				found[in.Type.Elem] = true
			case ir.OpVar, ir.OpGlobal:
				add(in.Type.Elem)
			case ir.OpField, ir.OpElement, ir.OpStore:
				add(in.Args[0].Type.Elem)
			}
		}
	}
	return found
}
