package spmd

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// An arm is worth moving if it has minSunkSize instructions, and sunkPerValue for each value that must go with it.
const (
	minSunkSize  = 12
	sunkPerValue = 3
)

// sinkExits moves the work that a divergent arm does on its way out of a loop to after the loop.
// A gang then does it once, and not in each round in which some lane leaves:
//
//	%r = loop ^0 {                   %r = block ^0 {
//	  %p = ...                         %q = block ^hit {
//	  if %hit { WORK(%p); exit ^0 }      loop { %p = ...; if %hit { exit ^hit %p } ... }
//	  ...                              }
//	}                                  WORK(%q); exit ^0
//	                                 }
func (p *program) sinkExits(f *ir.Func) {
	s := sinker{b: p.b, u: p.analyzeAlone(f), hasWaves: p.hasWaves, hasAtomics: p.hasAtomics, depths: make([]int, f.InstCount)}
	p.b.Func = f
	s.region(f.Body, 0, nil)
	for _, l := range s.loops {
		s.move(l)
	}
}

type sinker struct {
	b *ir.Builder
	u *Uniformity
	// hasWaves says that a call might see which lanes run it together.
	hasWaves bool
	// hasAtomics says that a call might take a lock.
	hasAtomics bool
	depths     []int // by ID: how many regions deep it is defined, past the function's
	loops      []*sinkingLoop
}

type sinkingLoop struct {
	loop  *ir.Inst
	depth int
	arms  []sunkArm
	// maySpin says that lanes may stay in the loop until one that has left it releases a lock.
	maySpin bool
}

type sunkArm struct {
	region *ir.Region
	takes  []*ir.Inst // the values from the rest of the loop
}

// region finds the arms to move. They would leave the loop around, unless that is nil.
func (s *sinker) region(r *ir.Region, depth int, around *sinkingLoop) {
	for _, param := range r.Params {
		s.depths[param.ID] = depth
	}
	for _, in := range r.Insts {
		s.depths[in.ID] = depth
		for _, result := range in.Results() {
			s.depths[result.ID] = depth
		}
		inner := around
		switch in.Op {
		case ir.OpVar: // an arm might reach it after its end
			around = nil
		case ir.OpLoop:
			inner = &sinkingLoop{loop: in, depth: depth, maySpin: s.hasAtomics && mayTakeLock(in.Regions()[0])}
		}
		for _, child := range in.Regions() {
			if around == nil || around.maySpin || !s.u.isDivergent(in) || !s.choose(child, around) {
				s.region(child, depth+1, inner)
			}
		}
		if in.Op == ir.OpLoop && inner.arms != nil {
			s.loops = append(s.loops, inner)
		}
	}
}

func mayTakeLock(r *ir.Region) bool {
	for in := range r.All() {
		if in.Op == ir.OpAtomic || in.Op == ir.OpCall {
			return true
		}
	}
	return false
}

// choose adds an arm to those that leave l, if it may and should. The arm's own instructions have no depth yet.
func (s *sinker) choose(arm *ir.Region, l *sinkingLoop) bool {
	isInLoop := func(x *ir.Inst) bool { return s.depths[x.ID] > l.depth }
	staysInLoop := func(in *ir.Inst) bool {
		return in.Target != nil && (isInLoop(in.Target) || in.Op == ir.OpContinue && in.Target == l.loop)
	}
	if staysInLoop(arm.Terminator()) || s.u.target(arm.Terminator()) == nil {
		return false
	}
	var takes []*ir.Inst
	size := sizeOf(arm)
	for in := range arm.All() {
		if staysInLoop(in) || in.Op == ir.OpWave || in.Op == ir.OpCall && s.hasWaves {
			return false
		}
		for _, x := range in.Args {
			if !isInLoop(x) || slices.Contains(takes, x) {
				continue
			}
			root := x.Outermost().Op
			if takes = append(takes, x); root == ir.OpVar || root == ir.OpParam && x.IsProjection() || len(takes) > maxLeaves {
				return false // the address would escape
			}
		}
	}
	if size < max(minSunkSize, sunkPerValue*len(takes)) {
		return false
	}
	l.arms = append(l.arms, sunkArm{arm, takes})
	return true
}

// move makes the Loop instruction the outermost block, so that its results and the exits of the arms stay as they are.
func (s *sinker) move(l *sinkingLoop) {
	b, done := s.b, l.loop
	b.Span, b.Inlined = done.Span, done.Inlined
	loop := b.New(ir.OpLoop, done.Type, done.Args...)
	loop.SetRegions(done.Regions())
	done.BecomeBlock(&ir.Region{})
	b.Region = done.Regions()[0]
	for _, arm := range l.arms {
		outer, leave := b.Region, b.Block()
		for _, x := range arm.takes {
			b.AddResult(leave, x.Type)
		}
		for in := range arm.region.All() {
			for i, x := range in.Args {
				if at := slices.Index(arm.takes, x); at >= 0 {
					in.Args[i] = leave.Results()[at]
				}
			}
		}
		outer.Insts, arm.region.Insts = append(outer.Insts, arm.region.Insts...), nil
		b.In(arm.region, func() { b.Exit(leave, arm.takes...) })
		b.Region = leave.Regions()[0]
	}
	for in := range loop.Regions()[0].All() {
		if in.Op == ir.OpContinue && in.Target == done {
			in.Target = loop
		}
	}
	b.Append(loop)
	b.Unreachable()
}
