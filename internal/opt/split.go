package opt

import "github.com/slango-lang/slango/internal/ir"

// Each access to the whole of a split variable takes as many instructions as it has parts. So a struct or array
// with more than maxPieces is split only if that makes at most growthFactor times as many as select from it.
const maxPieces = 256

// SplitVariables is splitVariables for some variables of f, out of whose parts no address may lead.
func SplitVariables(m *ir.Module, f *ir.Func, isWanted func(variable *ir.Inst) bool) {
	withWorkspace(m, func(w *workspace) { w.splitSome(f, isWanted) })
}

// splitVariables gives each field, and each element that only constants select, a variable of its own; and reports whether
// it did. One part that needs an address then keeps no other in memory. It is for GPUs, where no address leads out of its part.
func (w *workspace) splitVariables(f *ir.Func) bool {
	return w.splitSome(f, func(*ir.Inst) bool { return true })
}

func (w *workspace) splitSome(f *ir.Func, isWanted func(*ir.Inst) bool) bool {
	if !f.MayHave(ir.OpVar) {
		return false
	}
	pieces := reuse(&w.pieces, f.InstCount) // by ID
	var roots []*piece
	spare := growthFactor * int(f.InstCount) // of the parts of wide pieces
	for in := range f.Body.All() {
		if in.Op == ir.OpVar && isWanted(in) {
			pieces[in.ID] = &piece{typ: in.Type.Elem}
			roots = append(roots, pieces[in.ID])
		}
		for i, arg := range in.Args {
			switch p := pieces[arg.ID]; {
			case p == nil:
			case i == 0 && (in.Op == ir.OpLoad || in.Op == ir.OpStore):
				p.moves++
			default:
				pieces[in.ID] = p.use(in, &spare)
			}
		}
	}
	found := false
	for _, p := range roots {
		found = found || p.splits()
	}
	if found {
		w.b.Rewrite(f, func(in *ir.Inst) *ir.Inst { return splitAccess(w.b, in, pieces) })
	}
	return found
}

// A piece is a variable, or a part at a fixed path in one.
type piece struct {
	typ     *ir.Type
	parts   []piece
	isWhole bool // something needs its address
	// moves counts the loads and stores of it, and later those of what holds it too. selections counts the uses of its parts.
	moves, selections int
	// place is set once the piece is known to be a variable. isSplit is set once its parts are.
	place   *ir.Inst
	isSplit bool
}

// use returns the part of p that in selects. If there is none, p stays whole.
func (p *piece) use(in *ir.Inst, spare *int) *piece {
	index, n := in.Imm, p.typ.Parts()
	if in.Op == ir.OpElement {
		index = in.Args[1].Imm
	}
	isFixed := in.Op == ir.OpField || in.Op == ir.OpElement && in.Args[1].Op == ir.OpConst && p.typ.Kind == ir.Array
	if !isFixed || index >= uint64(n) || p.parts == nil && n > max(maxPieces, *spare) {
		p.isWhole = true
		return nil
	}
	if p.selections++; p.parts == nil {
		if n > maxPieces {
			*spare -= n
		}
		p.parts = make([]piece, n)
		for i := range p.parts {
			p.parts[i].typ = p.typ.Part(i)
		}
	}
	return &p.parts[index]
}

func (p *piece) splits() bool {
	n := len(p.parts)
	return n > 0 && !p.isWhole && (n <= maxPieces || max(p.moves, 1)*n <= growthFactor*p.selections)
}

func splitAccess(b *ir.Builder, in *ir.Inst, pieces []*piece) *ir.Inst {
	splitAt := func(place *ir.Inst) *piece {
		if int(place.ID) < len(pieces) && pieces[place.ID] != nil && pieces[place.ID].isSplit {
			return pieces[place.ID]
		}
		return nil
	}
	switch p := pieces[in.ID]; {
	case in.Op == ir.OpVar && p != nil && p.splits():
		p.declare(b, in.Text())
		return nil
	case p != nil && (p.isSplit || p.place != nil):
		return p.place
	case in.Op == ir.OpLoad && splitAt(in.Args[0]) != nil:
		return splitAt(in.Args[0]).load(b)
	case in.Op == ir.OpStore && splitAt(in.Args[0]) != nil:
		splitAt(in.Args[0]).store(b, in.Args[1])
		return nil
	}
	return in
}

func (p *piece) declare(b *ir.Builder, name string) {
	if p.isSplit = p.splits(); !p.isSplit {
		p.place = b.Var(p.typ, name)
		return
	}
	for i := range p.parts {
		inner := name
		if name != "" && p.typ.Kind == ir.Struct {
			inner += "." + p.typ.Fields[i].Name
		}
		p.parts[i].moves += p.moves
		p.parts[i].declare(b, inner)
	}
}

func (p *piece) load(b *ir.Builder) *ir.Inst {
	if !p.isSplit {
		return b.Load(p.place)
	}
	parts := make([]*ir.Inst, len(p.parts))
	for i := range parts {
		parts[i] = p.parts[i].load(b)
	}
	return b.Make(p.typ, parts...)
}

func (p *piece) store(b *ir.Builder, x *ir.Inst) {
	if !p.isSplit {
		b.Store(p.place, x)
		return
	}
	for i := range p.parts {
		p.parts[i].store(b, b.Extract(x, i))
	}
}
