package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// foldValues rebuilds each function in one walk, in which every instruction sees its operands already folded.
// It computes constants, applies identities, reuses a value that an earlier instruction made, loaded or stored,
// and removes the control flow that has then become trivial. Constants gather at the start of the function.
func foldValues(m *ir.Module) {
	sealed := findSealedFields(m)
	eachEditable(m, func(w *workspace, f *ir.Func) { w.fold(f, sealed) })
}

// fold reports whether an index into a variable has become constant.
func (w *workspace) fold(f *ir.Func, sealed *sealedFields) bool {
	w.b.Func = f
	fo := folder{
		w: w, b: w.b, f: f, onGPU: w.onGPU, memory: w.newMemory(f, sealed),
		replaced: reuse(&w.replaced, f.InstCount),
		jumps:    w.noJumps(f),
		exits:    map[*ir.Inst][]*ir.Inst{},
		homes:    reuse(&w.homes, f.InstCount),
		known:    w.noExpressions(f),
		contents: map[int32]available{},
		isOpen:   []bool{true},
	}
	loads := false
	for in := range f.Body.All() {
		fo.jumps.note(in)
		fo.memory.noteAddresses(in)
		loads = loads || in.Op == ir.OpLoad
	}
	if loads {
		fo.memory.scan(f.Body, 0)
	}
	fo.region(f.Body)
	f.Body.Insts = slices.Insert(f.Body.Insts, 0, fo.constants...)
	w.replaced, w.homes, w.expressions = fo.replaced, fo.homes, fo.known.slots
	return fo.fixedIndex
}

type folder struct {
	w        *workspace
	b        *ir.Builder
	f        *ir.Func
	onGPU    bool
	memory   *memory
	replaced substitution
	jumps    jumps                   // as they were before folding
	exits    map[*ir.Inst][]*ir.Inst // those that have been kept, by target

	// Regions are numbered as they are entered. A value is in scope while its home region is open.
	here   int32
	isOpen []bool
	homes  []int32 // by ID

	known     expressions
	contents  map[int32]available // by the ID of a place
	constants []*ir.Inst
	scratch   ir.Region

	fixedIndex bool
}

func (fo *folder) region(r *ir.Region) {
	outer := fo.here
	fo.here, fo.isOpen = int32(len(fo.isOpen)), append(fo.isOpen, true)
	for _, param := range r.Params {
		fo.homes[param.ID] = fo.here
	}
	fo.w.rebuild(r, fo.insts)
	fo.isOpen[fo.here] = false
	fo.here = outer
}

// insts folds instructions into the open region, until that has a terminator.
func (fo *folder) insts(list []*ir.Inst) {
	for _, in := range list {
		if fo.b.Terminated() {
			return
		}
		fo.b.StandAt(in)
		if in.Op == ir.OpElement && in.Args[1].Op != ir.OpConst && fo.replaced.of(in.Args[1]).Op == ir.OpConst {
			fo.fixedIndex = fo.fixedIndex || in.Outermost().Op == ir.OpVar
		}
		fo.replaced.apply(in)
		switch {
		case in.Op.HasLabel():
			fo.control(in)
		case isPure(in.Op) && !makesDependence(fo.f, in):
			fo.replace(in, fo.value(in))
		case isArithmetic(in):
			fo.replace(in, fo.share(in))
		case in.Op == ir.OpLoad:
			fo.load(in)
		default:
			fo.effect(in)
		}
	}
}

func (fo *folder) replace(in, by *ir.Inst) {
	for int(in.ID) >= len(fo.replaced) {
		fo.replaced = append(fo.replaced, nil)
	}
	fo.replaced[in.ID] = by
}

func (fo *folder) keep(in *ir.Inst) {
	for int(in.ID) >= len(fo.homes) {
		fo.homes = append(fo.homes, 0)
	}
	fo.homes[in.ID] = fo.here
	fo.b.Append(in)
}

// value returns what a pure instruction comes to.
func (fo *folder) value(in *ir.Inst) *ir.Inst {
	if len(in.Args) == 0 {
		return fo.share(in)
	}
	return fo.build(func() *ir.Inst {
		if fo.onGPU {
			if x := foldVector(fo.b, in); x != nil {
				return x
			}
		}
		if x := simplifyLanes(fo.b, in); x != nil {
			return x
		}
		if x := simplify(fo.b, in); x != nil && !holdsBorrow(fo.f, x) {
			return x
		}
		return fo.b.Append(in)
	})
}

// build returns the value that emit makes with the builder, in which each new instruction is shared with an equal one.
func (fo *folder) build(emit func() *ir.Inst) (x *ir.Inst) {
	fo.scratch.Insts = fo.scratch.Insts[:0]
	fo.b.In(&fo.scratch, func() { x = emit() })
	for _, in := range fo.scratch.Insts {
		fo.replaced.apply(in)
		fo.replace(in, fo.share(in))
	}
	return fo.replaced.of(x)
}

// share returns an instruction in scope that is equal to in, which it keeps if there is none.
func (fo *folder) share(in *ir.Inst) *ir.Inst {
	if in.Op == ir.OpString || in.Op == ir.OpFunc || !fitsRegisters(in.Type) {
		fo.keep(in)
		return in
	}
	switch slot := fo.known.find(in); {
	case slot.value != nil && fo.isOpen[slot.region]:
		return slot.value
	case in.Op == ir.OpConst:
		fo.constants, *slot = append(fo.constants, in), available{value: in}
	default:
		fo.keep(in)
		*slot = available{value: in, region: fo.here}
	}
	return in
}

func (fo *folder) load(in *ir.Inst) {
	place, changes := in.Args[0], private
	if fo.onGPU {
		changes = volatilityOf(place)
	}
	if a, ok := fo.contents[place.ID]; ok && fo.isOpen[a.region] &&
		(changes == immutable || changes == private && fo.memory.isUnchanged(a.since, in)) {
		fo.replace(in, a.value)
		return
	}
	if changes == immutable && isInTable(place) {
		fo.replace(in, fo.build(func() *ir.Inst { return fo.b.Constant(in.Type, constantAt(place)) }))
		return
	}
	fo.keep(in)
	fo.remember(in, in)
}

// remember notes that the place which a Load or Store accesses holds x.
func (fo *folder) remember(access, x *ir.Inst) {
	if fitsRegisters(x.Type) && !isFollowed(fo.f, x.Type) && !holdsBorrow(fo.f, x) {
		fo.contents[access.Args[0].ID] = available{x, fo.here, access.ID}
	}
}

func (fo *folder) effect(in *ir.Inst) {
	switch in.Op {
	case ir.OpStore:
		fo.remember(in, in.Args[1])
	case ir.OpExit:
		fo.exits[in.Target] = append(fo.exits[in.Target], in)
	case ir.OpCallValue:
		if callee := in.Args[0]; callee.Op == ir.OpFunc {
			in.Op, in.Func, in.Args = ir.OpCall, callee.Func, in.Args[1:]
			fo.f.Note(in)
		}
	}
	for _, handler := range in.Regions() {
		fo.region(handler)
	}
	fo.keep(in)
}

// control folds a Block, If, Loop or Switch.
func (fo *folder) control(in *ir.Inst) {
	fo.narrow(in)
	if in.Op == ir.OpBlock && fo.merge(in) {
		return
	}
	if in.Op == ir.OpLoop {
		fo.memory.enter(in)
		defer fo.memory.leave()
	}
	for _, r := range in.Regions() {
		fo.region(r)
	}
	fo.b.StandAt(in)
	exits := fo.exits[in]
	fo.foldResults(in, exits)
	if len(in.Results()) > 0 || slices.ContainsFunc(in.Regions(), func(r *ir.Region) bool { return !onlyExits(r, in) }) {
		fo.keep(in)
	}
	if len(exits) == 0 {
		fo.b.Unreachable()
	}
}

// narrow simplifies what in takes as operands, and makes it a Block if it has only one way to go.
func (fo *folder) narrow(in *ir.Inst) {
	var only *ir.Region
	switch {
	case in.Op == ir.OpBlock:
	case in.Op == ir.OpLoop:
		if !fo.foldParams(in) {
			only = in.Regions()[0]
		}
	case in.Args[0].Op == ir.OpConst || len(in.Regions()) == 1:
		only = in.Chosen(in.Args[0].Imm)
	case in.Op == ir.OpIf && isUnary(in.Args[0], scalar.Not):
		in.Args[0] = in.Args[0].Args[0]
		slices.Reverse(in.Regions())
	}
	if only == nil {
		return
	}
	for _, r := range in.Regions() {
		if r != only && r.Terminator().Target == in {
			r.Terminator().Target = nil
		}
	}
	only.Cases = nil
	in.BecomeBlock(only)
}

// foldParams replaces the parameters that a loop never changes, and reports whether it ever repeats.
func (fo *folder) foldParams(loop *ir.Inst) bool {
	body, continues := loop.Regions()[0], withOp(fo.jumps.to(loop), ir.OpContinue)
	for i, param := range body.Params {
		changes := func(c *ir.Inst) bool { return c.Args[i] != param && fo.replaced.of(c.Args[i]) != loop.Args[i] }
		if len(continues) == 0 || !isFollowed(fo.f, param.Type) && !slices.ContainsFunc(continues, changes) {
			fo.replace(param, loop.Args[i])
		}
	}
	body.Params = dropValues(body.Params, append(continues, loop), fo.isReplaced)
	return len(continues) > 0
}

func (fo *folder) isReplaced(v *ir.Inst) bool { return fo.replaced[v.ID] != nil }

// merge folds the instructions of a Block into the region around it, if only its last may leave it and no variable ends there.
func (fo *folder) merge(block *ir.Inst) bool {
	body := block.Regions()[0]
	last := body.Terminator()
	leavesEarly := func(jump *ir.Inst) bool { return jump != last && jump.Target == block }
	if slices.ContainsFunc(fo.jumps.to(block), leavesEarly) || !fo.onGPU && declaresVariable(body) {
		return false
	}
	if last.Target != block {
		fo.insts(body.Insts)
		return true
	}
	fo.insts(body.Insts[:len(body.Insts)-1])
	for i, result := range block.Results() {
		fo.replace(result, fo.replaced.of(last.Args[i]))
	}
	return true
}

// foldResults replaces the results that every exit gives one value from outside, or that an If only chooses between two such.
func (fo *folder) foldResults(in *ir.Inst, exits []*ir.Inst) {
	isChoice := in.Op == ir.OpIf && (len(in.Results()) == 1 || fo.onGPU) && onlyExits(in.Regions()[0], in) && onlyExits(in.Regions()[1], in)
	for i, result := range in.Results() {
		fo.homes[result.ID] = fo.here
		if len(exits) == 0 || isFollowed(fo.f, result.Type) {
			continue
		}
		x := exits[0].Args[i]
		switch {
		case !slices.ContainsFunc(exits, func(exit *ir.Inst) bool { return exit.Args[i] != x }):
			if x.Op == ir.OpConst || fo.isOpen[fo.homes[x.ID]] {
				fo.replace(result, x)
			}
		case isChoice && (result.Type.Kind == ir.Scalar || fo.onGPU && result.Type.Kind == ir.Vector):
			fo.replace(result, fo.value(fo.b.New(ir.OpSelect, result.Type, in.Args[0], x, exits[1].Args[i])))
		}
	}
	in.SetResults(dropValues(in.Results(), exits, fo.isReplaced))
}
