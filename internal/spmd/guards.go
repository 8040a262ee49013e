package spmd

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The limits on a second copy of a spread's function, for gangs with every lane on.
const (
	// maxCopiedSize is the largest that gets one, since the C compiler's time is the user's.
	maxCopiedSize = 1200
	// Masks slow little but accesses, each of which pays for copying this much. One in a loop counts for several.
	sizePerAccess = 24
	roundsPerLoop = 8
	// maxRepeatedWork is the most instructions that a gang may run before it gives up and starts again.
	maxRepeatedWork = 100
	// An arm is the rare one if it ends the thread in less than one rarity'th of the function.
	rarity = 4
)

// fullForm returns the flat function that a gang with every lane on should run, or nil for it to take a mask as the others do.
// If that is not f, it gives whether it ran the gang.
func (p *program) fullForm(f *ir.Func, isAlwaysFull, isNeverFull bool) *ir.Func {
	switch {
	case isNeverFull:
		return nil
	case p.gainsFromCopy(f):
		if known := p.flat[f]; known.guarded == nil {
			known.guarded = p.withGuards(f)
		}
		return p.flat[f].guarded
	case isAlwaysFull:
		return f
	}
	return nil
}

func (p *program) gainsFromCopy(f *ir.Func) bool {
	size := sizeOf(f.Body)
	if size > maxCopiedSize {
		return false
	}
	u := p.analyzeAlone(f)
	accesses := func(r *ir.Region) (n int) {
		for in := range r.All() {
			if (in.Op == ir.OpLoad || in.Op == ir.OpStore || in.Op == ir.OpAtomic) && u.Varies(in) {
				n++
			}
		}
		return n
	}
	count := accesses(f.Body)
	for _, loop := range loopsIn(f.Body) {
		count += roundsPerLoop * accesses(loop.Regions()[0])
	}
	return size <= sizePerAccess*count
}

// withGuards returns f if it has no guard, such as `if (id >= count) return;`. Otherwise it returns a copy that expects
// every lane to pass them, and so needs no mask behind them. If one fails, that has done nothing, and gives up:
//
//	if %outside { return } else { exit }      if (any %outside) { kill } else { exit }
func (p *program) withGuards(f *ir.Func) *ir.Func {
	finder := guardFinder{u: p.analyzeAlone(f), after: map[*ir.Inst]int{}}
	if finder.region(f.Body, 0); finder.guards == nil {
		return f
	}
	b, truth := p.b, p.m.Types.Scalar(scalar.Bool)
	guarded := p.newFunc(f, "guarded", f.Sig)
	p.adopt(guarded, p.flat[f].name)
	cloner, rareArms := p.cloneBody(guarded, f.Body), map[*ir.Inst]int{}
	for _, g := range finder.guards {
		rareArms[cloner.Value(g.branch)] = g.rare
	}
	b.Rewrite(guarded, func(in *ir.Inst) *ir.Inst {
		if rare, isGuard := rareArms[in]; isGuard {
			fails := in.Args[0]
			if rare == 1 {
				fails = b.Unary(scalar.Not, fails)
			}
			in.Args[0] = b.Emit(ir.OpAny, truth, fails)
			in.SetRegions([]*ir.Region{{}, in.Regions()[1-rare]})
			b.In(in.Regions()[0], func() { b.Emit(ir.OpKill, b.Types.Void()) })
		}
		return in
	})
	p.flat[guarded].mayGiveUp, p.flat[guarded].addresses = true, make([]address, guarded.InstCount)
	p.traceAddressesIn(guarded)
	return guarded
}

// A guard is a divergent If, one of whose arms soon ends the thread.
type guard struct {
	branch *ir.Inst
	rare   int
}

// A guardFinder follows a function from its start for as long as running it again would change nothing.
type guardFinder struct {
	u      *Uniformity
	guards []guard
	after  map[*ir.Inst]int // the size of what may run after each construct that has been entered
	work   int
}

// region reports whether the search may go on after r, which is followed by code of the size rest.
func (f *guardFinder) region(r *ir.Region, rest int) bool {
	rest += sizeOf(r)
	for _, in := range r.Insts {
		rest -= sizeOf(&ir.Region{Insts: []*ir.Inst{in}})
		if f.work++; f.work > maxRepeatedWork || !f.inst(in, rest) {
			return false
		}
	}
	return true
}

func (f *guardFinder) inst(in *ir.Inst, rest int) bool {
	switch in.Op {
	case ir.OpStore:
		return in.Args[0].Outermost().Op == ir.OpVar
	case ir.OpLoop, ir.OpSwitch:
		return false
	case ir.OpBlock, ir.OpIf:
		return f.branch(in, rest)
	}
	return followsOperands(in.Op) || in.Op.IsTerminator()
}

func (f *guardFinder) branch(in *ir.Inst, rest int) bool {
	f.after[in] = rest
	arms := in.Regions()
	if f.u.isDivergent(in) {
		sizes := [2]int{f.remaining(arms[0]), f.remaining(arms[1])}
		for rare, size := range sizes {
			if size*rarity <= sizes[1-rare] && size < sizes[1-rare] && arms[rare].Terminator().Op != ir.OpTrap {
				f.guards = append(f.guards, guard{in, rare})
				return f.region(arms[1-rare], rest)
			}
		}
	}
	for _, r := range arms {
		if !f.region(r, rest) {
			return false
		}
	}
	return true
}

// remaining estimates the size of what a thread may still run once it enters r.
func (f *guardFinder) remaining(r *ir.Region) int {
	rest := 0
	for in := range r.All() {
		rest = max(rest, f.after[in.Target])
	}
	return rest + sizeOf(r)
}
