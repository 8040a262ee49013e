package ownership

import (
	"math/rand/v2"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// An object is a value, or a place that may hold one. Only a Pair has parts.
type object struct {
	number int64
	isFull bool
	parts  []*object
}

func emptyObject(t *ir.Type) *object {
	if t.Owned && !t.HasDeinit {
		return &object{parts: []*object{{}, {}}}
	}
	return new(object)
}

func (o *object) leaves() []*object {
	if o.parts == nil {
		return []*object{o}
	}
	return o.parts
}

// An evaluator runs a fixture's function by the IR's definition, Defer and Drop included.
type evaluator struct {
	choices *rand.Rand
	values  map[*ir.Inst]*object
	made    int64
	fuel    int
	trace   []int64
	// broken says that it met an empty place where it needed a full one, or the reverse.
	broken bool
}

// The trace holds what is printed as it is, and the numbers of objects in these ranges.
const (
	lookedAt = (iota + 1) << 32
	destroyed
	endedBy
)

// A transfer is a terminator in flight. One with no instruction stops the program.
type transfer struct {
	by       *ir.Inst
	operands []*object
}

func evaluate(f *ir.Func, seed uint64) (trace []int64, broken bool) {
	e := evaluator{choices: rand.New(rand.NewPCG(seed, 0)), values: map[*ir.Inst]*object{}, fuel: 200}
	inout, out := e.make(), new(object)
	if end := e.region(f.Body, inout, out); end.by != nil {
		e.expect(inout, true)
		e.expect(out, end.by.Op == ir.OpReturn)
		e.trace = append(e.trace, endedBy+int64(end.by.Op), end.operands[0].number, inout.number, out.number)
	}
	return e.trace, e.broken
}

func (e *evaluator) make() *object {
	e.made++
	return &object{number: e.made, isFull: true}
}

func (e *evaluator) expect(o *object, isFull bool) {
	for _, leaf := range o.leaves() {
		e.broken = e.broken || leaf.isFull != isFull
	}
}

func (e *evaluator) region(r *ir.Region, params ...*object) (end transfer) {
	e.bind(r.Params, params)
	var passed []*ir.Inst
	for _, in := range r.Insts {
		var leaves bool
		if end, leaves = e.step(in); leaves {
			break
		}
		passed = append(passed, in)
	}
	for _, in := range slices.Backward(passed) {
		if end.by != nil && in.Op == ir.OpDefer && e.region(in.Regions()[0]).by == nil {
			end = transfer{}
		}
	}
	for _, in := range passed {
		if end.by != nil && in.Op == ir.OpVar && isOwnedPlace(in) {
			e.expect(e.values[in], false)
		}
	}
	return end
}

func (e *evaluator) bind(names []*ir.Inst, values []*object) {
	for i, name := range names {
		e.values[name] = values[i]
	}
}

// step runs in, and reports whether that leaves its region.
func (e *evaluator) step(in *ir.Inst) (transfer, bool) {
	args := make([]*object, len(in.Args))
	for i, arg := range in.Args {
		args[i] = e.values[arg]
	}
	switch in.Op {
	case ir.OpExit, ir.OpContinue, ir.OpReturn, ir.OpThrow:
		return transfer{in, args}, true
	case ir.OpTrap:
		return transfer{}, true
	case ir.OpBlock, ir.OpIf, ir.OpSwitch, ir.OpLoop:
		end := e.control(in, args)
		if end.by == nil || end.by.Target != in {
			return end, true
		}
		e.bind(in.Results(), end.operands)
	case ir.OpCall:
		return e.call(in, args)
	default:
		e.values[in] = e.compute(in, args)
	}
	return transfer{}, false
}

func (e *evaluator) control(in *ir.Inst, args []*object) transfer {
	if in.Op == ir.OpIf || in.Op == ir.OpSwitch {
		chosen := slices.IndexFunc(in.Regions(), func(r *ir.Region) bool {
			return slices.Contains(r.Cases, uint64(args[0].number)) || in.Op == ir.OpIf && args[0].number != 0
		})
		if chosen < 0 {
			chosen = len(in.Regions()) - 1
		}
		return e.region(in.Regions()[chosen])
	}
	for {
		end := e.region(in.Regions()[0], args...)
		if end.by == nil || end.by.Op != ir.OpContinue || end.by.Target != in {
			return end
		}
		args = end.operands
	}
}

func (e *evaluator) call(in *ir.Inst, args []*object) (transfer, bool) {
	switch in.Func.Name {
	case "choose":
		e.values[in] = &object{number: e.choices.Int64N(2), isFull: true}
		e.fuel--
	case "make":
		e.values[in] = e.make()
	case "look":
		e.expect(args[0], true)
		e.trace = append(e.trace, lookedAt+args[0].number)
	case "refill":
		e.expect(args[0], false)
		if e.choices.IntN(2) == 0 {
			return e.region(in.Regions()[0], e.make()), true
		}
		*args[0] = *e.make()
	}
	return transfer{}, e.fuel < 0
}

func (e *evaluator) compute(in *ir.Inst, args []*object) *object {
	switch in.Op {
	case ir.OpConst:
		return &object{number: int64(in.Imm), isFull: true}
	case ir.OpVar:
		return emptyObject(in.Type.Elem)
	case ir.OpField:
		return args[0].parts[in.Imm]
	case ir.OpMake:
		return &object{parts: args}
	case ir.OpLoad:
		e.expect(args[0], true)
		return new(*args[0])
	case ir.OpStore:
		*args[0] = *args[1]
	case ir.OpInit:
		e.move(args[0], args[1])
	case ir.OpTake:
		value := emptyObject(in.Type)
		e.move(value, args[0])
		return value
	case ir.OpDestroy:
		e.expect(args[0], true)
		e.drop(args[0])
	case ir.OpDrop:
		e.drop(args[0])
	case ir.OpPrintf:
		e.trace = append(e.trace, args[0].number)
	default:
		e.broken = e.broken || in.Op != ir.OpDefer
	}
	return nil
}

func (e *evaluator) move(to, from *object) {
	e.expect(to, false)
	e.expect(from, true)
	for i, leaf := range from.leaves() {
		*to.leaves()[i], *leaf = *leaf, object{}
	}
}

func (e *evaluator) drop(o *object) {
	for _, leaf := range slices.Backward(o.leaves()) {
		if leaf.isFull {
			e.trace = append(e.trace, destroyed+leaf.number)
			*leaf = object{}
		}
	}
}
