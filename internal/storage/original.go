package storage

import "github.com/slango-lang/slango/internal/ir"

// An original is a function as the pass found it.
type original struct {
	f *ir.Func
	// published counts its instances in the result.
	published int
	// uses is by the ID of a variable, and nil until needed.
	uses []variableUse
}

type variableUse uint8

const (
	unused variableUse = iota
	onlyRead
	changed
)

func (p *pass) originalOf(f *ir.Func) *original {
	if p.funcs[f] == nil {
		p.funcs[f] = &original{f: f}
	}
	return p.funcs[f]
}

func (s *original) returnsOnlyAtEnd() bool {
	for in := range s.f.Body.All() {
		if in.Op == ir.OpReturn {
			return in == s.f.Body.Terminator()
		}
	}
	return false
}

// isOnlyRead reports a variable whose first use stores all of it, in the region that declares it, and whose others only read.
func (s *original) isOnlyRead(variable *ir.Inst) bool {
	if s.uses == nil {
		s.uses = make([]variableUse, s.f.InstCount)
		s.findUses(s.f.Body, make([]*ir.Region, s.f.InstCount))
	}
	return s.uses[variable.ID] == onlyRead
}

func (s *original) findUses(r *ir.Region, homes []*ir.Region) {
	for _, in := range r.Insts {
		homes[in.ID] = r
		for i, arg := range in.Args {
			root := arg.Outermost()
			if root.Op != ir.OpVar {
				continue
			}
			use := &s.uses[root.ID]
			reads := in.Passes(i) == ir.ByBorrow || i == 0 && (in.IsProjection() || in.Op == ir.OpLoad)
			switch {
			case *use == unused && in.Op == ir.OpStore && i == 0 && arg == root && homes[root.ID] == r:
				*use = onlyRead
			case *use == unused || !reads:
				*use = changed
			}
		}
		for _, child := range in.Regions() {
			s.findUses(child, homes)
		}
	}
}
