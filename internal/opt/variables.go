package opt

import (
	"math/bits"

	"github.com/slango-lang/slango/internal/ir"
)

// The limits on promotion.
const (
	// maxPromotedSize keeps in memory the large values that would be copied at merges.
	maxPromotedSize = 128
	// maxCells is the bits of a cellSet. A variable that needs no merge may have more, if its accesses average no more.
	maxCells = 32
	// mergesPerAccess bounds the operands that a variable may add to jumps, so that the code stays linear.
	mergesPerAccess = 48
)

// A variable is a Var that may become values.
type variable struct {
	root part
	// stays says that the variable needs an address after all, or costs too much to promote.
	stays bool
	// holdsAddress says that the address of another variable is stored in it.
	holdsAddress bool
	scope        *scope
	cells        []*part
	stores       []store
	// moved lists the parts that are loaded or stored.
	moved       []*part
	accesses    int
	needsMerges bool
}

// A part is a variable, or a field or element at a fixed path in it. A part that the code never looks
// inside is a cell, which has one value at a time; so a vector that is only used whole stays one.
type part struct {
	variable *variable
	typ      *ir.Type
	parts    []part
	cells    cellSet  // those inside it
	count    int      // of those
	value    *ir.Inst // of a cell, at the point being rewritten; nil while it is undefined
}

// A cellSet has a bit for each cell of one variable.
type cellSet uint32

type store struct {
	to    *part
	scope *scope
}

// A scope is an instruction that has regions.
type scope struct {
	outer  *scope
	edges  int // its regions, and the jumps that name it
	merges []merge

	// stored holds the cells of the variable visitor that have been found stored to inside.
	visitor *variable
	stored  cellSet
}

// A merge is a cell that is declared outside a scope and stored to inside it.
type merge struct {
	cell    *part
	before  *ir.Inst // its value where each region starts
	differs bool     // some jump to the scope has given it another
}

// variables is the analysis of which variables of a function can be promoted, and where their values merge.
type variables struct {
	f      *ir.Func
	onGPU  bool
	views  bool // see workspace.promotesViews
	list   []*variable
	places []*part  // by ID
	scopes []*scope // by ID
}

// findVariables returns nil if nothing can be promoted.
func (w *workspace) findVariables(f *ir.Func) *variables {
	if !f.MayHave(ir.OpVar) {
		return nil
	}
	vs := &variables{f: f, onGPU: w.onGPU, views: w.promotesViews, places: reuse(&w.places, f.InstCount), scopes: reuse(&w.scopes, f.InstCount)}
	vs.scan(f.Body, nil)
	found := false
	for _, v := range vs.list {
		if !v.stays {
			v.number(&v.root)
			v.stays = !vs.isWorthPromoting(v)
		}
		found = found || !v.stays
	}
	if !found {
		return nil
	}
	return vs
}

func (vs *variables) isWorthPromoting(v *variable) bool {
	if v.needsMerges {
		// A GPU keeps a variable of any size in registers.
		return (vs.onGPU || fitsRegisters(v.root.typ)) && len(v.cells) <= maxCells && v.placeMerges()
	}
	moved := 0
	for _, p := range v.moved {
		moved += p.count
	}
	return moved <= maxCells*v.accesses
}

// promoted returns the part that a place stands for, if its variable is to go.
func (vs *variables) promoted(place *ir.Inst) *part {
	if int(place.ID) < len(vs.places) && vs.places[place.ID] != nil && !vs.places[place.ID].variable.stays {
		return vs.places[place.ID]
	}
	return nil
}

func (vs *variables) scan(r *ir.Region, at *scope) {
	for _, in := range r.Insts {
		for i, arg := range in.Args {
			if p := vs.places[arg.ID]; p != nil && (i > 0 || !vs.access(in, p, at)) {
				p.variable.stays = true
			}
		}
		switch {
		case in.Op == ir.OpVar && (!isFollowed(vs.f, in.Type.Elem) || vs.views && !in.Type.Elem.Owned):
			v := &variable{scope: at}
			v.root = part{variable: v, typ: in.Type.Elem}
			vs.list, vs.places[in.ID] = append(vs.list, v), &v.root
		case in.Target != nil:
			vs.scopes[in.Target.ID].edges++
		case len(in.Regions()) > 0:
			vs.scopes[in.ID] = &scope{outer: at, edges: len(in.Regions())}
			for _, child := range in.Regions() {
				vs.scan(child, vs.scopes[in.ID])
			}
		}
	}
}

// access records a use of p as the first operand of in, and reports whether that needs no address.
func (vs *variables) access(in *ir.Inst, p *part, at *scope) bool {
	v := p.variable
	v.accesses++
	switch in.Op {
	case ir.OpLoad:
		v.moved = append(v.moved, p)
		return true
	case ir.OpStore:
		v.moved, v.stores = append(v.moved, p), append(v.stores, store{p, at})
		v.needsMerges = v.needsMerges || at != v.scope
		v.holdsAddress = v.holdsAddress || mayHoldAddress(in.Args[1])
		return vs.views || !holdsBorrow(vs.f, in.Args[1])
	case ir.OpBorrow:
		vs.places[in.ID] = p
	case ir.OpField:
		vs.places[in.ID] = p.split(in.Imm)
	case ir.OpElement:
		if index := in.Args[1]; index.Op == ir.OpConst {
			vs.places[in.ID] = p.split(index.Imm)
		}
	}
	return vs.places[in.ID] != nil
}

// mayHoldAddress reports whether x is a closure or the address of a variable.
func mayHoldAddress(x *ir.Inst) bool {
	return x.Type.NonEscaping || x.Outermost().Op == ir.OpVar
}

// split returns part i, or nil if there is none or there are too many.
func (p *part) split(i uint64) *part {
	n := p.typ.Parts()
	if n > maxCells || p.typ.Kind == ir.Lanes || i >= uint64(n) {
		return nil
	}
	if p.parts == nil {
		p.parts = make([]part, n)
		for j := range p.parts {
			p.parts[j] = part{variable: p.variable, typ: p.typ.Part(j)}
		}
	}
	return &p.parts[i]
}

func (v *variable) number(p *part) {
	if p.parts == nil {
		p.cells, p.count = 1<<len(v.cells), 1
		v.cells = append(v.cells, p)
	}
	for i := range p.parts {
		v.number(&p.parts[i])
		p.cells, p.count = p.cells|p.parts[i].cells, p.count+p.parts[i].count
	}
}

// placeMerges adds each cell to the scopes between its stores and the declaration, unless that costs too much.
func (v *variable) placeMerges() bool {
	var scopes []*scope
	budget := mergesPerAccess * v.accesses
	for _, st := range v.stores {
		for s := st.scope; s != v.scope; s = s.outer {
			if s.visitor != v {
				s.visitor, s.stored = v, 0
				scopes = append(scopes, s)
			}
			added := st.to.cells &^ s.stored
			if added == 0 {
				break
			}
			s.stored |= added
			if budget -= bits.OnesCount32(uint32(added)) * s.edges; budget < 0 {
				return false
			}
		}
	}
	for _, s := range scopes {
		for _, cell := range v.cells {
			if cell.cells&s.stored != 0 {
				s.merges = append(s.merges, merge{cell: cell})
			}
		}
	}
	return true
}
