package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// The shadows of places and Views that are results, or parameters of loops.

// shadowResult records which Exit gave a View its value, and finds the shadow of that.
func (s *sweeps) shadowResult(x *ir.Inst) *ir.Inst {
	b, at := s.b, s.at(x)
	exits := s.givers(x)
	if len(exits) == 0 || slices.ContainsFunc(exits, func(exit *ir.Inst) bool { return s.at(exit).loop != at.loop }) {
		return s.shadowByAddress(x)
	}
	if len(exits) == 1 {
		return s.shadowOrZero(exits[0].Args[at.index])
	}
	taken := s.exitsTaken[at.owner]
	if taken == nil {
		taken = s.frameAt(x).add(s.smallNumber(len(exits)))
		s.exitsTaken[at.owner] = taken
		for i, exit := range exits {
			s.before[exit] = append(s.before[exit], func(w *recorder) { w.write(taken, w.b.Int(taken.typ.Scalar, int64(i))) })
		}
	}
	choice := b.Switch(s.read(taken), b.Types.TangentOf(x.Type))
	s.asides++
	for i, exit := range exits {
		b.In(choice.AddRegion(uint64(i)), func() { b.Exit(choice, s.shadowOrZero(exit.Args[at.index])) })
	}
	s.asides--
	choice.Regions()[len(exits)-1].Cases = nil
	return choice.Results()[0]
}

// givers returns the instructions that give values to a result, or to a loop's parameter.
func (s *sweeps) givers(x *ir.Inst) []*ir.Inst {
	owner := s.at(x).owner
	if x.Op == ir.OpResult {
		return s.at(owner).exits
	}
	return append([]*ir.Inst{owner}, s.at(owner).runs.continues...)
}

// A component is the pointer at a path of fields in a View.
type component struct {
	of   *ir.Inst
	path []int
}

// shadowByAddress finds the shadow of a View that comes round or out of a loop. Each pointer in it must only have moved on from some
// that were there before the loop. It is then as far from the nearest of those below it as its shadow is from that one's.
func (s *sweeps) shadowByAddress(x *ir.Inst) *ir.Inst {
	if s.d.m.ForGPU || !holdsPointer(x.Type) || x.Type.Owned {
		return s.lose(x)
	}
	return s.shadowComponent(component{of: x}, s.primal(x))
}

func (s *sweeps) shadowComponent(c component, primal *ir.Inst) *ir.Inst {
	b, t := s.b, primal.Type
	if t.Kind != ir.Pointer {
		return s.d.assemble(b, t, func(i int) *ir.Inst {
			if !t.Part(i).IsView() {
				return nil
			}
			return s.shadowComponent(component{c.of, append(slices.Clip(c.path), i)}, b.Extract(primal, i))
		})
	}
	trace := tracer{s: s, inside: s.at(c.of).owner}
	if !trace.follow(c) {
		s.lose(c.of)
	}
	integer := b.Types.Scalar(scalar.Uint64)
	address, nearest, shadow := b.Convert(integer, primal), b.Int(scalar.Uint64, -1), b.Zero(b.Types.TangentOf(t))
	for _, origin := range trace.origins {
		start, itsShadow := s.primal(origin.of), s.shadowOrZero(origin.of)
		for _, i := range origin.path {
			start, itsShadow = b.Extract(start, i), b.Extract(itsShadow, tangentPart(start.Type, i))
		}
		distance := b.Binary(scalar.Sub, address, b.Convert(integer, start))
		isNearer := b.Binary(scalar.Lt, distance, nearest)
		nearest, shadow = b.Select(isNearer, distance, nearest), b.Select(isNearer, itsShadow, shadow)
	}
	return b.Offset(shadow, b.Binary(scalar.Div, nearest, b.Int(scalar.Uint64, max(t.Elem.Size(), 1))))
}

// A tracer finds the pointers from outside an instruction that one inside it may have moved on from.
type tracer struct {
	s             *sweeps
	inside        *ir.Inst
	seen, origins []component
}

// follow reports whether c comes only from outside.
func (t *tracer) follow(c component) bool {
	x, s := c.of, t.s
	if x.Op == ir.OpZero || slices.ContainsFunc(t.seen, func(other component) bool { return other.of == x && slices.Equal(other.path, c.path) }) {
		return true
	}
	t.seen = append(t.seen, c)
	switch {
	case !s.contains(t.inside, x) && s.at(x).owner != t.inside:
		t.origins = append(t.origins, c)
		return true
	case x.Op == ir.OpOffset:
		return t.follow(component{of: x.Args[0]})
	case x.Op == ir.OpMake:
		return t.follow(component{x.Args[c.path[0]], c.path[1:]})
	case x.Op == ir.OpExtract:
		return t.follow(component{x.Args[0], append([]int{int(x.Imm)}, c.path...)})
	case x.Op == ir.OpSelect:
		return t.follow(component{x.Args[1], c.path}) && t.follow(component{x.Args[2], c.path})
	case x.Op == ir.OpParam, x.Op == ir.OpResult:
		return !slices.ContainsFunc(s.givers(x), func(giver *ir.Inst) bool { return !t.follow(component{giver.Args[s.at(x).index], c.path}) })
	}
	return false
}
