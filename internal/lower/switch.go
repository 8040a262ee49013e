package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/typed"
)

// A clause is the lowered code under a run of labels.
type clause struct {
	cases     []uint64
	isDefault bool
	code      ir.Region
	// next is the start of the following clause, if this one falls into it.
	next *label
}

// switchStatement gives each run of clauses that fall into one another one region of a Switch.
func (f *function) switchStatement(s *typed.Switch) {
	x := f.condition(s.X)
	carried := f.hoistClauseLocals(s)
	end := &label{inst: f.hinted(f.b.Switch(x), s.Hint)}
	lazy.Put[typed.Stmt](&f.breaks, s, end)

	clauses := make([]*clause, len(s.Clauses))
	seen := map[uint64]bool{}
	for i, c := range s.Clauses {
		clauses[i] = &clause{cases: f.caseValues(c, x.Type.Scalar, seen), isDefault: c.IsDefault}
	}
	for i, c := range clauses {
		if body := s.Clauses[i].Body; c.isRuledOut(x, seen) && (i == 0 || clauses[i-1].next == nil) && !declaresNames(body) {
			f.b.In(&c.code, func() { f.b.Unreachable() })
		} else {
			f.clause(c, body, end, i == len(clauses)-1)
		}
	}
	for _, v := range carried {
		v.spansClauses = false
	}

	var fallback *ir.Region
	for len(clauses) > 0 {
		n := 1 + slices.IndexFunc(clauses, func(c *clause) bool { return c.next == nil })
		if region, isDefault := f.joinClauses(x, clauses[:n]); isDefault {
			fallback = region
		} else if len(region.Cases) > 0 {
			end.inst.SetRegions(append(end.inst.Regions(), region))
		}
		clauses = clauses[n:]
	}
	if fallback == nil {
		fallback = &ir.Region{}
		f.b.In(fallback, func() { f.exit(end) })
	}
	fallback.Cases = nil
	end.inst.SetRegions(append(end.inst.Regions(), fallback))
	f.arrive(end)
}

// isRuledOut reports whether x is a constant that selects another clause. labels has the values of them all.
func (c *clause) isRuledOut(x *ir.Inst, labels map[uint64]bool) bool {
	return x.Op == ir.OpConst && !slices.Contains(c.cases, x.Imm) && (!c.isDefault || labels[x.Imm])
}

// declaresNames reports a clause with locals, which later clauses can see.
func declaresNames(body *typed.Block) bool {
	return slices.ContainsFunc(body.Stmts, func(s typed.Stmt) bool {
		_, isDeclaration := s.(*typed.Declare)
		return isDeclaration
	})
}

// caseValues leaves out a value that substitution has made equal to an earlier one.
func (f *function) caseValues(c typed.Clause, k scalar.Kind, seen map[uint64]bool) []uint64 {
	var cases []uint64
	for _, value := range c.Values {
		if bits := uint64(scalar.Wrap(k, f.compileTime(value))); !seen[bits] {
			seen[bits] = true
			cases = append(cases, bits)
		}
	}
	return cases
}

// hoistClauseLocals declares before the switch the plain locals that later clauses can see.
func (f *function) hoistClauseLocals(s *typed.Switch) (hoisted []*variable) {
	for _, c := range s.Clauses[:max(len(s.Clauses)-1, 0)] {
		for _, stmt := range c.Body.Stmts {
			d, ok := stmt.(*typed.Declare)
			if !ok {
				continue
			}
			if t := f.concrete(d.Local.Type); !f.isOwned(t) && !t.IsUnsized() {
				p := f.localHolding(&typed.Local{Name: d.Local.Name, Changed: true}, t, f.b.Zero(f.irType(t)))
				p.root.spansClauses = true
				lazy.Put(&f.locals, d.Local, p)
				hoisted = append(hoisted, p.root)
			}
		}
	}
	return hoisted
}

// clause lowers one clause as a scope. Under later labels, its owned locals are new, empty variables.
func (f *function) clause(c *clause, body *typed.Block, end *label, isLast bool) {
	f.inRegion(&c.code, func() {
		f.clauses = append(f.clauses, &clauseScope{end: end})
		f.statements(body.Stmts)
		scope := f.clauses[len(f.clauses)-1]
		f.clauses = f.clauses[:len(f.clauses)-1]
		c.code.Insts = slices.Insert(c.code.Insts, 0, scope.prologue...)
		if isLast {
			f.fallTo(end)
		} else if !f.b.Terminated() {
			c.next = f.newLabel()
			f.exit(c.next)
		}
		for _, stmt := range body.Stmts {
			switch s := stmt.(type) {
			case *typed.Alias:
				delete(f.locals, s.Local)
			case *typed.Declare:
				scope.revived = append(scope.revived, s.Local)
			}
		}
		for _, local := range scope.revived {
			if f.isOwned(f.concrete(local.Type)) {
				delete(f.locals, local)
				lazy.Put(&f.lapsed, local, end)
			}
		}
	})
}

// A clauseScope is a clause being lowered.
type clauseScope struct {
	end *label
	// prologue declares again the locals of earlier clauses that this one mentions, which are listed in revived.
	prologue []*ir.Inst
	revived  []*typed.Local
}

// revive gives an owned local of an earlier clause a variable in the current one, or returns nil if it is no such local.
func (f *function) revive(local *typed.Local) *place {
	i := slices.IndexFunc(f.clauses, func(c *clauseScope) bool { return c.end == f.lapsed[local] })
	if i < 0 {
		return nil
	}
	t, scope := f.concrete(local.Type), f.clauses[i]
	slot := f.b.New(ir.OpVar, f.b.Types.Pointer(f.irType(t)))
	slot.SetText(local.Name)
	slot.Span = local.Span
	scope.prologue = append(scope.prologue, slot, f.dropLater(slot, t))
	scope.revived = append(scope.revived, local)
	p := f.variable(localVariable, slot, t, local.Name)
	lazy.Put(&f.locals, local, p)
	return p
}

// joinClauses makes one region of clauses that each fall into the next. Each clause follows a Block
// that holds those before it, and innermost a second Switch leaves the Block that x selects.
func (f *function) joinClauses(x *ir.Inst, run []*clause) (joined *ir.Region, isDefault bool) {
	first := run[0]
	if len(run) == 1 {
		first.code.Cases = first.cases
		return &first.code, first.isDefault
	}
	joined = &ir.Region{}
	f.b.In(joined, func() {
		entry := f.b.Switch(x)
		fallback := entry
		for i, c := range run {
			start := entry
			if i > 0 {
				start = run[i-1].next.inst
			}
			if c.isDefault {
				fallback, isDefault = start, true
			}
			if len(c.cases) > 0 {
				f.b.In(entry.AddRegion(c.cases...), func() { f.b.Exit(start) })
			}
			joined.Cases = append(joined.Cases, c.cases...)
			joined.Insts = append(joined.Insts, c.code.Insts...)
			if c.next != nil {
				c.next.inst.AddRegion().Insts = joined.Insts
				joined.Insts = []*ir.Inst{c.next.inst}
			}
		}
		f.b.In(entry.AddRegion(), func() { f.b.Exit(fallback) })
	})
	return joined, isDefault
}
