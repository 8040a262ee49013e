// Package spmd runs the threads of a Spread in vector lanes.
//
// A gang is the threads that run together, one to a lane. The pass takes Legal IR through these steps:
//
//   - It copies what the spreads reach, inlines most of it, and makes it flat: every value is one scalar (flatten.go).
//   - For each way in which a function is called, it finds what is uniform (uniformity.go) and builds a version
//     in which the rest is lanes (gang.go), under masks (control.go).
//   - It replaces the Spread by a loop over gangs. Those with every lane on take a version that has no mask (guards.go).
//
// A varying address is plain arithmetic on lanes of uint64, and each access through one is a Gather or Scatter.
// Package simd finds the contiguous and strided ones afterwards.
package spmd

import (
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
	"github.com/slango-lang/slango/internal/scalar"
)

// Options say how to vectorize. A Spread that states its wave size has that many lanes, whatever they are.
type Options struct {
	// Width is the count of lanes: a power of two up to ir.MaxLanes, or zero for the pass to choose. One leaves the code scalar.
	Width int
	// Report warns of what runs lane by lane.
	Report bool
}

// Vectorize replaces spreads by loops over gangs. It leaves those that are to stay scalar.
func Vectorize(m *ir.Module, options Options, sink *diag.Sink) {
	isWanted := func(in *ir.Inst) bool {
		return in.Op == ir.OpSpread && in.Func.Body != nil && (in.Imm != 0 || options.Width != 1)
	}
	var holders, roots []*ir.Func
	for _, f := range m.Funcs {
		before := len(roots)
		for in := range f.Body.All() {
			if isWanted(in) {
				roots = append(roots, in.Func)
			}
		}
		if len(roots) > before {
			holders = append(holders, f)
		}
	}
	if roots == nil {
		return
	}
	p := newProgram(m, options, sink)
	p.prepare(roots)
	b := ir.NewBuilder(m, nil)
	for _, f := range holders {
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if isWanted(in) && p.replace(b, in) {
				return nil
			}
			return in
		})
	}
	isVector := map[*ir.Func]bool{}
	for i := 0; i < len(p.pending); i++ {
		p.build(p.pending[i])
		isVector[p.pending[i].vector] = true
	}
	p.discard(func(*ir.Func) bool { return true })
	opt.TidyWhere(m, func(f *ir.Func) bool { return isVector[f] })
}

// fixedCount returns how many threads a Spread has, if that is a constant.
func fixedCount(spread *ir.Inst) (int, bool) {
	first, limit := spread.Args[0], spread.Args[1]
	return max(0, int(limit.Imm)-int(first.Imm)), first.Op == ir.OpConst && limit.Op == ir.OpConst
}

// replace emits the loop over the gangs of a Spread, or reports that it stays scalar.
func (p *program) replace(b *ir.Builder, spread *ir.Inst) bool {
	flat := p.copies[spread.Func]
	width := p.chooseWidth(spread, flat)
	if width == 1 {
		return false
	}
	args := p.uniformArguments(b, spread.Args[2:])
	key := versionKey{params: string(asIndex) + strings.Repeat(string(asUniform), len(args)), width: width}
	call := func(f *ir.Func, first *ir.Inst, mask ...*ir.Inst) *ir.Inst {
		key.isFull = mask == nil
		return b.Call(p.version(f, key).vector, slices.Concat([]*ir.Inst{first}, args, mask)...)
	}
	count, isFixed := fixedCount(spread)
	isExact := isFixed && count%width == 0
	full := p.fullForm(flat, isExact, isFixed && count < width)

	first, limit, step := spread.Args[0], spread.Args[1], b.Int(scalar.Uint32, int64(width))
	b.When(b.Binary(scalar.Lt, first, limit), func() {
		loop := b.Loop([]*ir.Inst{first})
		b.In(loop.Regions[0], func() {
			i := b.Region.Params[0]
			left := b.Binary(scalar.Sub, limit, i)
			gang := b.Block()
			b.In(gang.Regions[0], func() {
				if full != nil {
					b.When(b.Binary(scalar.Or, b.Bool(isExact), b.Binary(scalar.Ge, left, step)), func() {
						if ran := call(full, i); full == flat {
							b.Exit(gang)
						} else {
							b.When(ran, func() { b.Exit(gang) })
						}
					})
				}
				if full != flat || !isExact {
					on := b.Convert(b.Types.Scalar(scalar.Int32), b.Math(scalar.Min, left, step))
					call(flat, i, b.Binary(scalar.Lt, b.Iota(scalar.Int32, width), b.Broadcast(on, width)))
				}
				b.Exit(gang)
			})
			b.When(b.Binary(scalar.Le, left, step), func() { b.Exit(loop) })
			b.Continue(loop, b.Binary(scalar.Add, i, step))
		})
	})
	return true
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
