// Package kernel gives compute entry points slangc's calling convention for the CPU.
//
// Lowering leaves a function for one thread, which reaches parameters, groupshared variables and static
// variables as globals. [PassState] puts those in blocks that are passed down the calls, so that any number of
// threads may run at once. [Export] then adds the loops over groups, and spreads the threads of each.
// It first lifts any control flow that holds barriers from the thread to the group.
package kernel

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// The blocks, in the order in which a function that needs them takes them, after its own parameters.
const (
	entryUniforms = iota
	uniforms
	groupVariables
	threadVariables
	blockCount
)

// A blockSet has a bit for each block.
type blockSet uint8

func (s blockSet) has(block int) bool { return s>>block&1 != 0 }

// suppliedByCaller are the blocks that every thread's function takes.
const suppliedByCaller blockSet = 1<<threadVariables - 1

var blockNames = [blockCount]string{"entry_uniforms", "uniforms", "group_variables", "thread_variables"}

// blockOf returns the block that holds g, or false if g stays a global.
func blockOf(g *ir.Global) (int, bool) {
	switch g.Space {
	case ir.PushConstant:
		return entryUniforms, true
	case ir.Parameter:
		return uniforms, true
	case ir.Group:
		return groupVariables, true
	}
	return threadVariables, g.Space == ir.Static && !g.ReadOnly
}

type statePass struct {
	m    *ir.Module
	b    *ir.Builder
	sink *diag.Sink

	needs map[*ir.Func]blockSet
	// byValues is what any function that is called through a value needs, and so all of them take.
	byValues blockSet
	// pointers are the types by which the blocks are passed. Each entry point has its own for its uniforms.
	pointers    [blockCount]*ir.Type
	fields      map[*ir.Global]int
	firstValues map[*ir.Global]*ir.Global
}

// PassState takes plain IR, and leaves only the globals that are constant or process-wide:
//
//	func @f() { %p = global @g }      func @f(%block: *$Block) { %p = field g %block }
//
// The function of an entry point gains three parameters: its uniforms, the global ones, and the group's variables.
func PassState(m *ir.Module, sink *diag.Sink) {
	p := &statePass{m: m, b: ir.NewBuilder(m, nil), sink: sink, needs: map[*ir.Func]blockSet{}, fields: map[*ir.Global]int{}}
	if p.findNeeds(); !p.checkLinkage() {
		return
	}
	var members [blockCount][]*ir.Global
	m.Globals = slices.DeleteFunc(m.Globals, func(g *ir.Global) bool {
		block, isMember := blockOf(g)
		if isMember {
			members[block] = append(members[block], g)
		}
		return isMember
	})
	p.pointers[uniforms] = p.hostBlock(blockNames[uniforms], members[uniforms])
	p.pointers[groupVariables] = p.ownBlock(groupVariables, members[groupVariables])
	p.pointers[threadVariables] = p.ownBlock(threadVariables, members[threadVariables])

	m.Types.ChangeSignatures(func(sig *ir.Signature) *ir.Signature { return p.extended(sig, p.byValues) })
	isThread, variables := map[*ir.Func]bool{}, reachIn(m, ir.OpGlobal, func(in *ir.Inst) (*ir.Global, bool) {
		block, isMember := blockOf(in.Global)
		return in.Global, isMember && block == threadVariables
	})
	for _, e := range m.EntryPoints {
		isThread[e.Func] = true
		p.pointers[entryUniforms], e.Interface = p.hostBlock(e.Func.Name+" "+blockNames[entryUniforms], e.Interface), nil
		p.rewriteThread(e.Func, variables.From(e.Func))
	}
	for _, f := range slices.Clone(m.Funcs) {
		if !isThread[f] {
			p.rewrite(f, p.addParams(f, p.needs[f]))
		}
	}
}

// findNeeds works out the blocks that each function or its callees use.
func (p *statePass) findNeeds() {
	for _, f := range p.m.Funcs {
		for in := range f.Body.All() {
			if in.Op != ir.OpGlobal {
				continue
			}
			if block, isMember := blockOf(in.Global); isMember {
				p.needs[f] |= 1 << block
			}
		}
	}
	callers, anyValue := callersIn(p.m)
	for work := slices.Clone(p.m.Funcs); len(work) > 0; {
		f := work[len(work)-1]
		work = work[:len(work)-1]
		for _, caller := range callers[f] {
			if p.needs[f]&^p.needs[caller] != 0 {
				p.needs[caller] |= p.needs[f]
				work = append(work, caller)
			}
		}
	}
	p.byValues = p.needs[anyValue]
}

// checkLinkage reports the functions that need a block but are called from C, which has none to pass.
func (p *statePass) checkLinkage() (ok bool) {
	const what = "shader parameters or the variables of a thread or group"
	errors := p.sink.Errors()
	isFunction := func(x *ir.Inst) bool { return x.Type.Kind == ir.Function }
	for _, f := range p.m.Funcs {
		switch {
		case p.needs[f] == 0:
		case f.Startup:
			p.sink.Errorf(diag.Unsupported, f.Span, "a variable that lasts as long as the library cannot start from %s", what)
		case f.Symbol != "":
			p.sink.Warnf(diag.ExportNeedsKernelState, f.Span, "'%s' is not exported, since it uses %s, which a call from C does not supply", f.Symbol, what).
				Helpf("pass them as arguments, or declare them '__global'")
			f.Symbol = ""
		}
		for in := range f.Body.All() {
			leaves := in.Op == ir.OpRuntime || in.Op == ir.OpCall && in.Func.Body == nil
			if p.byValues != 0 && leaves && slices.ContainsFunc(in.Args, isFunction) {
				p.sink.Errorf(diag.Unsupported, in.Span, "a function cannot be passed out of a kernel whose function values use %s", what)
			}
		}
	}
	return p.sink.Errors() == errors
}

// ownBlock returns the pointer to a struct of variables.
func (p *statePass) ownBlock(block int, members []*ir.Global) *ir.Type {
	t := p.m.Types.NewNamed(ir.Struct, "kernel "+blockNames[block])
	for i, g := range members {
		p.fields[g] = i
		t.Fields = append(t.Fields, ir.Field{Name: g.Name, Type: g.Type})
	}
	return p.m.Types.Pointer(t)
}

// hostBlock returns the pointer to a struct that has each parameter at its offset, and padding for those that no code uses.
func (p *statePass) hostBlock(name string, members []*ir.Global) *ir.Type {
	ts := &p.m.Types
	t := ts.NewNamed(ir.Struct, "kernel "+name)
	slices.SortStableFunc(members, func(a, b *ir.Global) int {
		return cmp.Or(cmp.Compare(hostField(a).Offset, hostField(b).Offset), cmp.Compare(a.Type.Size(), b.Type.Size()))
	})
	var end int64
	for _, g := range members {
		field := hostField(g)
		offset := max(field.Offset, end)
		if field.Offset != ir.AlignUp(offset, g.Type.Align()) && g.Type.Size() > 0 {
			p.sink.Errorf(diag.Unsupported, g.Span, "the parameter '%s' does not fit at offset %d, where reflection puts it", g.Name, field.Offset)
		}
		if offset > end {
			t.Fields = append(t.Fields, ir.Field{Name: "padding", Type: ts.Array(ts.Scalar(scalar.Uint8), int(offset-end))})
		}
		p.fields[g], end = len(t.Fields), offset+g.Type.Size()
		t.Fields = append(t.Fields, field)
	}
	return ts.HostPointer(t, shader.CRules)
}

// hostField reads the decorations of a parameter.
func hostField(g *ir.Global) ir.Field {
	field := ir.Field{Name: g.Name, Type: g.Type}
	for _, d := range g.Decorations {
		switch d.Kind {
		case spv.DecorationOffset:
			field.Offset = int64(d.Words[0])
		case spv.DecorationRowMajor:
			field.Order = ir.RowMajor
		case spv.DecorationColMajor:
			field.Order = ir.ColumnMajor
		}
	}
	return field
}

func (p *statePass) extended(sig *ir.Signature, needs blockSet) *ir.Signature {
	longer := *sig
	for block, t := range p.pointers {
		if needs.has(block) {
			longer.Params = append(slices.Clip(longer.Params), ir.Param{Type: t})
		}
	}
	return &longer
}

// addParams returns the pointer to each block that f now takes.
func (p *statePass) addParams(f *ir.Func, needs blockSet) (blocks [blockCount]*ir.Inst) {
	p.b.Func, p.b.Span, f.Sig = f, f.Span, p.extended(f.Sig, needs)
	for block, t := range p.pointers {
		if needs.has(block) {
			blocks[block] = p.b.AddParam(f.Body, t)
			if blocks[block].SetText(blockNames[block]); block <= uniforms {
				blocks[block].With(ir.Exclusive)
			}
		}
	}
	return blocks
}

// rewriteThread also makes the thread's variables, with their first values.
func (p *statePass) rewriteThread(f *ir.Func, variables []*ir.Global) {
	b, blocks := p.b, p.addParams(f, suppliedByCaller)
	var prologue ir.Region
	if b.Region = &prologue; p.needs[f].has(threadVariables) {
		own := b.Var(p.pointers[threadVariables].Elem, blockNames[threadVariables])
		for _, g := range variables {
			b.Store(b.Field(own, p.fields[g]), p.firstValue(g))
		}
		blocks[threadVariables] = own
	}
	p.rewrite(f, blocks)
	f.Body.Insts = append(prologue.Insts, f.Body.Insts...)
}

// firstValue gives what each thread's copy of g starts as.
func (p *statePass) firstValue(g *ir.Global) *ir.Inst {
	switch {
	case g.Init == nil:
		return p.b.Zero(g.Type)
	case g.Type.Kind == ir.Scalar:
		return p.b.Const(g.Type.Scalar, scalar.Bits(g.Init.Bits))
	case p.firstValues[g] == nil:
		constant := *g
		constant.ReadOnly, p.m.Globals = true, append(p.m.Globals, &constant)
		lazy.Put(&p.firstValues, g, &constant)
	}
	return p.b.Load(p.b.Global(p.firstValues[g]))
}

func (p *statePass) rewrite(f *ir.Func, blocks [blockCount]*ir.Inst) {
	pass := func(call *ir.Inst, needs blockSet) {
		for block, pointer := range blocks {
			if needs.has(block) {
				call.Args = append(slices.Clip(call.Args), pointer)
			}
		}
	}
	p.b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		switch in.Op {
		case ir.OpGlobal:
			if field, isMember := p.fields[in.Global]; isMember {
				block, _ := blockOf(in.Global)
				return p.b.Field(blocks[block], field)
			}
		case ir.OpCall:
			pass(in, p.needs[in.Func])
		case ir.OpCallValue:
			pass(in, p.byValues)
		}
		return in
	})
}
