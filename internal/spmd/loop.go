package spmd

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// fixedCount returns how many threads a Spread has, if that is a constant.
func fixedCount(spread *ir.Inst) (int, bool) {
	first, limit := spread.Args[0], spread.Args[1]
	return max(0, int(limit.Imm)-int(first.Imm)), first.Op == ir.OpConst && limit.Op == ir.OpConst
}

// A gangLoop is what replaces a Spread.
type gangLoop struct {
	*program
	b      *ir.Builder
	spread *ir.Inst
	width  int
	args   []*ir.Inst // flat
}

// replace emits the loop over the gangs of a Spread, or reports that it stays scalar.
func (p *program) replace(b *ir.Builder, spread *ir.Inst) bool {
	l := gangLoop{program: p, b: b, spread: spread, width: p.chooseWidth(b.Func, spread, p.copies[spread.Func])}
	if l.width == 1 {
		return false
	}
	b.Span, b.Inlined = b.Func.Blame(spread), nil
	first, limit := spread.Args[0], spread.Args[1]
	_, isFixed := fixedCount(spread)
	b.When(b.Binary(scalar.Lt, first, limit), func() {
		if spread.Imm != 0 || isFixed && p.options.Width != 0 {
			l.gangs()
			return
		}
		isWorthIt := b.Bool(true)
		if p.options.Width == 0 {
			isWorthIt = b.Emit(ir.OpWorthLanes, isWorthIt.Type, b.AllOn(l.width))
		}
		choice := b.If(isWorthIt, first.Type)
		b.In(choice.Regions()[0], func() { b.Exit(choice, l.gangs()) })
		b.In(choice.Regions()[1], func() { b.Exit(choice, first) })
		rest := choice.Results()[0]
		b.When(b.Binary(scalar.Ne, rest, limit), func() { b.Call(l.scalarLoop(), append([]*ir.Inst{rest}, spread.Args[1:]...)...) })
	})
	return true
}

// scalarLoop makes a function that does what the Spread does, one thread at a time. All levels share it.
func (l *gangLoop) scalarLoop() *ir.Func {
	thread := l.spread.Func
	f := l.newFunc(thread, "scalar", &ir.Signature{Params: slices.Concat(thread.Sig.Params[:1], thread.Sig.Params), Result: thread.Sig.Result})
	f.Inline = ir.InlineNever
	b := ir.NewBuilder(l.m, nil)
	params := b.Begin(f)
	for i, param := range thread.Body.Params[1:] {
		params[2+i].With(param.Flags).SetText(param.Text())
	}
	b.Spread(thread, 0, params[0], params[1], params[2:]...)
	b.Return(nil)
	return f
}

// gangs emits the loop over gangs, and gives the first thread that it has left to scalar code, or else the limit.
func (l *gangLoop) gangs() *ir.Inst {
	b := l.b
	l.args = l.uniformArguments(b, l.spread.Args[2:])
	first, limit, step := l.spread.Args[0], l.spread.Args[1], b.Int(scalar.Uint32, int64(l.width))
	loop := b.Loop([]*ir.Inst{first}, first.Type)
	b.In(loop.Regions()[0], func() {
		i := b.Region.Params[0]
		left, gang := b.Binary(scalar.Sub, limit, i), b.Block()
		b.In(gang.Regions()[0], func() { l.gang(i, left, func() { b.Exit(gang) }, func() { b.Exit(loop, i) }) })
		b.When(b.Binary(scalar.Le, left, step), func() { b.Exit(loop, limit) })
		b.Continue(loop, b.Binary(scalar.Add, i, step))
	})
	return loop.Results()[0]
}

// gang runs as many of the threads that are left as it has lanes, in the fastest form that applies.
func (l *gangLoop) gang(first, left *ir.Inst, finish, decline func()) {
	b, flat := l.b, l.copies[l.spread.Func]
	count, isFixed := fixedCount(l.spread)
	isAlwaysFull, width := isFixed && count%l.width == 0, b.Int(scalar.Uint32, int64(l.width))
	full := l.fullForm(flat, isAlwaysFull, isFixed && count < l.width)
	if full == flat && isAlwaysFull {
		l.call(full, first)
		finish()
		return
	}
	if full != nil {
		b.When(b.Binary(scalar.Or, b.Binary(scalar.Ge, left, width), b.Bool(isAlwaysFull)), func() {
			if ran := l.call(full, first); full == flat {
				finish()
			} else {
				b.When(ran, finish)
			}
		})
	}
	if !isFixed && l.spread.Imm == 0 { // a dispatch of one thread is often a long serial job
		b.When(b.Binary(scalar.Eq, left, b.Int(scalar.Uint32, 1)), decline)
	}
	on := b.Convert(b.Types.Scalar(scalar.Int32), b.Math(scalar.Min, left, width))
	l.call(flat, first, b.Binary(scalar.Lt, b.Iota(scalar.Int32, l.width), b.Broadcast(on, l.width)))
	finish()
}

// call runs a flat function for a gang, which is full if it has no mask.
func (l *gangLoop) call(f *ir.Func, first *ir.Inst, mask ...*ir.Inst) *ir.Inst {
	key := versionKey{params: string(asIndex) + strings.Repeat(string(asUniform), len(l.args)), width: l.width, isFull: mask == nil}
	return l.b.Call(l.versionOf(f, key).vector, slices.Concat([]*ir.Inst{first}, l.args, mask)...)
}

// uniformArguments returns the values that stand for a Spread's arguments in its flat function.
func (p *program) uniformArguments(b *ir.Builder, args []*ir.Inst) (flat []*ir.Inst) {
	fl := &flattener{program: p, b: b, keepsTags: true}
	for _, x := range args {
		if isLeaf(x.Type) {
			flat = append(flat, x)
			continue
		}
		place := b.Var(x.Type, "")
		b.Store(place, x)
		if p.isBulky(x.Type) {
			flat = append(flat, place)
		} else {
			flat = append(flat, fl.load(place)...)
		}
	}
	return flat
}
