package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// The bytes that objects may add to a function's frame. A recursive function has many frames at once,
// and whatever it calls may be inlined in them.
const (
	maxFrameGrowth          = 2048
	maxRecursiveFrameGrowth = 64
)

// promoteObjects puts an object on the stack if its one reference is never copied, and is moved only
// between variables that end before the function does, or before the loop around it starts again:
//
//	loop {                loop {
//	                        %s = var
//	  %r = new      =>      %r = new %s
func promoteObjects(m *ir.Module) {
	funcs := candidates(m, ir.OpNew, isOnHeap)
	if len(funcs) == 0 {
		return
	}
	p := analyze(m)
	isDeep := p.underRecursion()
	for _, f := range funcs {
		s := promoter{body: p.newBody(f), b: ir.NewBuilder(m, f), homes: make([]*ir.Region, f.InstCount), room: maxFrameGrowth}
		if isDeep[p.summaries[f]] {
			s.room = maxRecursiveFrameGrowth
		}
		s.findHomes(f.Body, f.Body)
		s.promote()
	}
}

// underRecursion finds the recursive functions and all that they reach.
func (p *program) underRecursion() map[*summary]bool {
	found := map[*summary]bool{}
	for _, component := range slices.Backward(p.components) {
		for _, s := range component {
			if s.recursive || found[s] {
				found[s] = true
				for _, callee := range s.callees {
					found[callee] = true
				}
			}
		}
	}
	return found
}

func isOnHeap(in *ir.Inst) bool { return in.Op == ir.OpNew && len(in.Args) == 0 }

type promoter struct {
	*body
	b *ir.Builder
	// homes gives by ID the innermost body of a loop, or else of the function, in which a value is defined.
	homes []*ir.Region
	room  int64
}

func (s *promoter) findHomes(r, home *ir.Region) {
	for _, in := range r.Insts {
		s.homes[in.ID] = home
		for _, result := range in.Results() {
			s.homes[result.ID] = home
		}
		for _, child := range in.Regions() {
			if in.Op == ir.OpLoop {
				s.findHomes(child, child)
			} else {
				s.findHomes(child, home)
			}
		}
	}
}

func (s *promoter) promote() {
	storage := map[*ir.Region][]*ir.Inst{}
	for _, in := range s.insts {
		if !isOnHeap(in) || in.Type.Watched || in.Type.Storage().Size() > s.room {
			continue
		}
		s.budget.nextVariable()
		if home := s.homes[in.ID]; s.families.factsOf(in)&(exposed|s.copyFacts[in.Type]) == 0 && s.staysIn(home, in) {
			s.room -= in.Type.Storage().Size()
			s.b.Span = in.Span
			in.Args = []*ir.Inst{s.b.New(ir.OpVar, s.b.Types.Pointer(in.Type.Storage())).With(ir.Temporary)}
			storage[home] = append(storage[home], in.Args[0])
		}
	}
	for home, places := range storage {
		home.Insts = slices.Insert(home.Insts, 0, places...)
	}
}

// staysIn reports whether every value and variable that reference is moved to belongs to home, and all end in a destroy.
func (s *promoter) staysIn(home *ir.Region, reference *ir.Inst) bool {
	holders := []*ir.Inst{reference}
	isSeen := map[*ir.Inst]bool{reference: true}
	for len(holders) > 0 {
		x := holders[len(holders)-1]
		next, ok := s.movesOf(x)
		if !ok || s.homes[x.ID] != home {
			return false
		}
		holders = holders[:len(holders)-1]
		for _, to := range next {
			if !isSeen[to] {
				isSeen[to] = true
				holders = append(holders, to)
			}
		}
	}
	return true
}

// movesOf returns where the content of a value or variable goes, and reports whether that is known.
func (s *promoter) movesOf(x *ir.Inst) (next []*ir.Inst, ok bool) {
	if !s.budget.spend(len(s.users[x.ID])) {
		return nil, false
	}
	if x.Type.Kind == ir.Pointer {
		v := s.variableOf(x)
		if v == nil || !isReferences(v.typ) || !s.keepsToItself(v) {
			return nil, false
		}
		return v.takes, true
	}
	for _, user := range s.users[x.ID] {
		if to := movedTo(user, x); to != nil {
			next = append(next, to)
		} else if user.Op != ir.OpDestroy || !isReferences(x.Type) {
			return nil, false
		}
	}
	return next, true
}
