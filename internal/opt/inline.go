package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// The limits on inlining. A weight estimates machine code, and a size counts instructions.
const (
	tinyWeight      = 24
	singleUseWeight = 400
	callWeight      = 3

	maxCalleeSize = 4000
	// maxCalleeFrame keeps a callee's large variables out of each frame of a recursive caller.
	maxCalleeFrame = 1024
	// maxDepth is well inside what C compilers and SPIR-V take.
	maxDepth = 200
	// Copies may grow a function, or the module, to growthFactor times its size and then by its allowance.
	growthFactor    = 4
	callerAllowance = 8000
	moduleAllowance = 50_000

	// A GPU's driver inlines every call, so only the size of the module is at stake. Some callees there must be inlined.
	tinyWeightOnGPU   = 40
	maxRequiredDepth  = 900
	requiredAllowance = 1_000_000
)

// inlineCalls replaces calls with the bodies of callees that ask for it, are tiny, or have no other use.
//
// It decides from the leaves up, on what each callee would have become, but copies from the roots down and
// only into functions that stay. So the work is the size of the result, however long a chain of calls is.
func inlineCalls(m *ir.Module) { inline(m, func(_, _ *ir.Func) bool { return true }) }

// InlineEarly is the pass "inline" for only the calls that users' functions make of those that satisfy isWanted.
// It may leave functions which nothing reaches.
func InlineEarly(m *ir.Module, isWanted func(callee *ir.Func) bool) {
	if slices.ContainsFunc(m.Funcs, isWanted) {
		inline(m, func(caller, callee *ir.Func) bool { return !caller.Builtin && isWanted(callee) })
	}
}

func inline(m *ir.Module, isAllowed func(caller, callee *ir.Func) bool) {
	p := newInlinePlan(m)
	p.isAllowed = isAllowed
	for _, f := range m.Funcs {
		p.decide(p.bodies[f])
	}
	x := expansion{b: ir.NewBuilder(m, nil), chosen: p.chosen, onGPU: m.ForGPU, isSpent: func(f *ir.Func) bool { return p.bodies[f].isSingleUse() }}
	for _, body := range slices.Backward(p.order) {
		if body.expands && !body.vanishes() {
			x.expand(body.f)
		}
	}
	m.Funcs = slices.DeleteFunc(m.Funcs, func(f *ir.Func) bool { return p.bodies[f] != nil && p.bodies[f].vanishes() })
}

type inlinePlan struct {
	bodies map[*ir.Func]*body
	order  []*body // callees before the callers that inline them
	chosen map[*ir.Inst]bool
	onGPU  bool
	budget int // what is left for copies of callees that have several uses

	isAllowed func(caller, callee *ir.Func) bool
}

// A body is what the plan knows of a function. Its measures include the calls chosen so far.
type body struct {
	f     *ir.Func
	calls []site

	size, weight, depth int
	frame               int64
	branches            bool

	uses, inlinedUses int
	// isPinned says that something other than a Call needs the function.
	isPinned             bool
	isVisited, isDecided bool
	isRecursive          bool
	needsBlock           bool // to return from, once it is inlined
	isPortable           bool // its body is valid in another function
	expands              bool
}

type site struct {
	call  *ir.Inst
	depth int
	// isConditional says that the innermost loop around the call, or else the function, may well run without it.
	isConditional bool
}

func (b *body) vanishes() bool { return !b.isPinned && b.uses > 0 && b.inlinedUses == b.uses }

func (b *body) isSingleUse() bool { return b.uses == 1 && !b.isPinned }

func (b *body) isAlwaysWorthIt() bool { return b.f.Inline == ir.InlineAlways || b.weight <= tinyWeight }

func newInlinePlan(m *ir.Module) *inlinePlan {
	p := &inlinePlan{bodies: map[*ir.Func]*body{}, chosen: map[*ir.Inst]bool{}, budget: moduleAllowance, onGPU: m.ForGPU}
	for _, f := range m.Funcs {
		if !isEditable(f) {
			continue
		}
		b := &body{f: f, isPinned: f == m.Entry || f.Symbol != "" || f.Startup, isPortable: onlyBorrows(f)}
		b.needsBlock, b.branches = needsBlock(f.Body, m.ForGPU), f.Has(ir.OpIf, ir.OpSwitch, ir.OpLoop)
		b.measure(f.Body, site{})
		p.bodies[f] = b
		p.budget += growthFactor * b.size
	}
	for _, f := range m.Funcs {
		for in := range f.Body.All() {
			if callee := p.bodies[in.Func]; callee != nil {
				callee.uses++
			}
		}
	}
	for _, e := range m.EntryPoints {
		if body := p.bodies[e.Func]; body != nil {
			body.isPinned = true
		}
	}
	for _, f := range m.LaneMath {
		if body := p.bodies[f]; body != nil {
			body.isPinned = true
		}
	}
	for _, t := range slices.Concat(m.Types.Named, m.Types.Arrays) {
		for _, hook := range [...]*body{p.bodies[t.Destroy], p.bodies[t.Copy]} {
			if hook != nil {
				hook.isPinned = true
			}
		}
	}
	return p
}

func (b *body) measure(r *ir.Region, at site) {
	b.size += len(r.Insts)
	b.depth = max(b.depth, at.depth)
	for _, in := range r.Insts {
		b.weight += weightOf(in)
		switch in.Op {
		case ir.OpVar:
			b.frame = min(b.frame+in.Type.Elem.Size(), ir.MaxSize)
		case ir.OpCall:
			at.call = in
			b.calls = append(b.calls, at)
		}
		inner := site{depth: at.depth + 1, isConditional: in.Op != ir.OpLoop && (in.Op != ir.OpBlock || at.isConditional)}
		for _, child := range in.Regions() {
			b.measure(child, inner)
		}
	}
}

// weightOf counts as free whatever the later passes, or a register allocator, are likely to remove.
func weightOf(in *ir.Inst) int {
	switch in.Op {
	case ir.OpConst, ir.OpZero, ir.OpString, ir.OpGlobal, ir.OpFunc, ir.OpConvert, ir.OpUnary, ir.OpMake, ir.OpExtract,
		ir.OpVar, ir.OpField, ir.OpPayload, ir.OpBorrow, ir.OpForget, ir.OpBlock, ir.OpExit, ir.OpReturn, ir.OpUnreachable:
		return 0
	case ir.OpLoad, ir.OpStore, ir.OpInit, ir.OpTake:
		if in.Args[0].Outermost().Op == ir.OpVar {
			return 0
		}
	case ir.OpCall, ir.OpCallValue, ir.OpRuntime, ir.OpPrintf, ir.OpCopy, ir.OpDestroy, ir.OpLoop:
		if isStatistic(in) {
			return 0
		}
		return callWeight
	}
	return 1
}

// decide chooses among the calls in caller, once it has done so for its callees. A cycle is cut at the function that closes it.
func (p *inlinePlan) decide(caller *body) {
	if caller == nil {
		return
	}
	if caller.isVisited {
		caller.isRecursive = caller.isRecursive || !caller.isDecided
		return
	}
	caller.isVisited = true
	for _, s := range caller.calls {
		p.decide(p.bodies[s.call.Func])
	}
	room := growthFactor*caller.size + callerAllowance
	p.choose(caller, room, func(callee *body, _ site) bool {
		return callee.isAlwaysWorthIt() || p.onGPU && (callee.isSingleUse() || callee.weight <= tinyWeightOnGPU)
	})
	// A large callee must not keep a small caller out of its many callers, nor burden a hot path with a rare one.
	if caller.uses <= 1 || !caller.isAlwaysWorthIt() {
		p.choose(caller, room, func(callee *body, s site) bool {
			// Straight code may fold away at any length, but for a derivative's, whose records stay.
			mayFold := !callee.branches && !callee.f.Derived
			return callee.isSingleUse() && (callee.weight <= singleUseWeight || mayFold) && !s.isConditional
		})
	}
	caller.isDecided = true
	p.order = append(p.order, caller)
}

// choose inlines the wanted calls that are possible, while the caller's size stays within room.
func (p *inlinePlan) choose(caller *body, room int, isWanted func(*body, site) bool) {
	for _, s := range caller.calls {
		callee := p.bodies[s.call.Func]
		if callee == nil || p.chosen[s.call] || !p.isAllowed(caller.f, callee.f) || !isWanted(callee, s) {
			continue
		}
		if !canInline(caller, callee, s) || !p.fits(caller, callee, s, room) {
			continue
		}
		if !callee.isSingleUse() {
			p.budget -= callee.size
		} else if p.onGPU {
			room += callee.size // it has only moved
		}
		p.chosen[s.call], caller.expands = true, true
		callee.inlinedUses++
		caller.size += callee.size
		caller.weight += callee.weight - callWeight
		caller.frame += callee.frame
		caller.branches = caller.branches || callee.branches
		caller.depth = max(caller.depth, depthOnceInlined(callee, s))
	}
}

func canInline(caller, callee *body, s site) bool {
	return callee.isDecided && !callee.isRecursive && callee.isPortable && callee.f.Inline != ir.InlineNever &&
		changesOnlyWholeOwners(caller.f, s.call)
}

// fits reports whether a copy of callee stays within the limits.
func (p *inlinePlan) fits(caller, callee *body, s site, room int) bool {
	isRequested, depth := callee.f.Inline == ir.InlineAlways, depthOnceInlined(callee, s)
	switch {
	case p.onGPU && isRequested:
		return depth <= maxRequiredDepth && p.budget+requiredAllowance >= callee.size
	case depth > maxDepth || !callee.isSingleUse() && p.budget < callee.size:
		return false
	case p.onGPU && callee.isSingleUse():
		return true
	}
	return callee.size <= maxCalleeSize && caller.size+callee.size <= room && (callee.frame <= maxCalleeFrame || isRequested || p.onGPU)
}

// depthOnceInlined allows for a block to return from and another to throw from.
func depthOnceInlined(callee *body, s site) int {
	blocks := 0
	if callee.needsBlock {
		blocks++
	}
	if callee.f.Sig.Throws != nil {
		blocks = 2
	}
	return s.depth + blocks + callee.depth
}
