package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A holder is somewhere that a non-escaping value is kept: a variable or parameter or a field of one, an
// SSA value, an address that a span lends, or what the function returns. Each write gives it a new version.
type holder struct {
	// def declares it, and lies outside any loop that it outlives. It is nil for the function's result.
	def  *ir.Inst
	name string
	// typ is that of the whole variable or value.
	typ *ir.Type
	// only is the one version of an SSA value. Any other holder has a slot in the lineage's states.
	only *version
	slot int
	// cell says whether it is valid; noCell if it always is.
	cell int
	// until is the last moment at which any version of it can matter.
	until moment
	// seenFor is the source that it was last found to depend on.
	seenFor *referent
}

// A referent is a source: a place that versions depend on directly, by a Views or Captures link.
type referent struct {
	place    *place
	link     Link
	versions []*version
}

type sourceKey struct {
	place *place
	link  Link
}

// An action is what one instruction does with holders.
type action struct {
	reads  []*holder
	writes []*version
	// breaches are the holders that it leaves invalid; for a Var, at the end of its region.
	breaches []breach
	// mends are the holders that it makes valid again, by refilling what they capture.
	mends []*holder
}

// holders is the part of a model that follows non-escaping values.
type holders struct {
	*model
	lineage lineage
	actions []action // by ID
	slots   int
	// carriers gives, by ID, the holder of an SSA value, or the one that keeps an address valid.
	carriers []*holder
	// contents gives the holders of each root that may keep non-escaping values.
	contents map[*place][]*holder
	counts   map[*ir.Type]int
	sources  []*referent
	sourceAt map[sourceKey]*referent
	// retained gives the place that each temporary reference was copied from to keep its object alive.
	retained map[*place]*place
	// untracked lists, for each region, its variables that are sources and that no Drop ends.
	untracked map[*ir.Region][]*ir.Inst
	result    *holder
	// handedBack holds the roots whose contents the caller sees afterwards.
	handedBack []*place
	// arguments holds the first version of each holder that is a parameter.
	arguments []*version
	// escapes holds the writes to places that have no holder.
	escapes []escape
}

// An escape is an instruction that puts a non-escaping value in a place that nothing follows.
type escape struct{ by, place *ir.Inst }

// findHolders works out what each instruction does with holders, and which changes leave one invalid.
func findHolders(m *model) *holders {
	hs := &holders{
		model: m, actions: make([]action, len(m.info)), carriers: make([]*holder, len(m.info)),
		contents: map[*place][]*holder{}, counts: map[*ir.Type]int{}, sourceAt: map[sourceKey]*referent{},
		retained: map[*place]*place{}, untracked: map[*ir.Region][]*ir.Inst{},
	}
	hs.result = hs.newHolder(nil, "", m.f.Sig.Result)
	for _, param := range m.f.Body.Params {
		if param.Type.NonEscaping {
			hs.carriers[param.ID] = hs.newValue(param, param)
			hs.arguments = append(hs.arguments, hs.carriers[param.ID].only)
		} else if p := m.info[param.ID].place; p != nil {
			hs.declare(p)
		}
	}
	hs.scan(m.f.Body)
	if len(hs.sources) > 0 || m.purpose == checking {
		hs.findBreaches(hs.trace())
	}
	return hs
}

func (hs *holders) newHolder(def *ir.Inst, name string, typ *ir.Type) *holder {
	hs.slots++
	return &holder{def: def, name: name, typ: typ, slot: hs.slots - 1, cell: noCell}
}

// newValue makes the holder of an SSA value, which writer gives its one version.
func (hs *holders) newValue(v, writer *ir.Inst) *holder {
	h := &holder{def: writer, name: v.Text(), typ: v.Type, cell: noCell}
	h.only = hs.write(writer, h)
	return h
}

// write returns the version that in gives h.
func (hs *holders) write(in *ir.Inst, h *holder) *version {
	a := &hs.actions[in.ID]
	if i := slices.IndexFunc(a.writes, func(v *version) bool { return v.holder == h }); i >= 0 {
		return a.writes[i]
	}
	v := hs.lineage.add(h, in)
	a.writes = append(a.writes, v)
	return v
}

// declare makes the holders of a root, if it may keep a non-escaping value.
func (hs *holders) declare(p *place) {
	root := p.root
	if !p.typ.NonEscaping || root.Op == ir.OpGlobal || hs.contents[p] != nil {
		return
	}
	for range hs.count(p.typ) {
		h := hs.newHolder(root, p.label, p.typ)
		hs.contents[p] = append(hs.contents[p], h)
		if root.Op == ir.OpVar {
			hs.write(root, h)
			continue
		}
		h.def = nil
		hs.arguments = append(hs.arguments, hs.lineage.add(h, root))
	}
	if root.Op != ir.OpVar {
		hs.handedBack = append(hs.handedBack, p)
	}
}

// maxFieldHolders bounds how many parts of one struct are followed apart.
const maxFieldHolders = 16

// count says how many holders a value of type t has.
func (hs *holders) count(t *ir.Type) int {
	if !t.NonEscaping {
		return 0
	}
	return max(1, hs.fieldCount(t))
}

// fieldCount is count for a struct that is non-escaping only by its fields, and so can
// have those reassigned one by one. It is zero for any other type.
func (hs *holders) fieldCount(t *ir.Type) int {
	n, isKnown := hs.counts[t]
	if isKnown || t.Kind != ir.Struct || slices.ContainsFunc(t.Fields, func(f ir.Field) bool { return f.Type.Kind == ir.Pointer }) {
		return n
	}
	for _, field := range t.Fields {
		n += hs.count(field.Type)
	}
	if n > maxFieldHolders {
		n = 0
	}
	hs.counts[t] = n
	return n
}

// heldAt returns the holders that answer for what p contains, and whether p is all of them.
func (hs *holders) heldAt(p *place) (held []*holder, isWhole bool) {
	switch {
	case p == nil, p.isElsewhere() && !p.typ.NonEscaping:
		return nil, false
	case p.parent == nil:
		return hs.contents[p], true
	}
	held, isWhole = hs.heldAt(p.parent)
	if held == nil || !isWhole || p.step < 0 || !p.typ.NonEscaping || hs.fieldCount(p.parent.typ) == 0 {
		return held, false
	}
	for _, field := range p.parent.typ.Fields[:p.step] {
		held = held[hs.count(field.Type):]
	}
	return held[:hs.count(p.typ)], true
}

// holding returns the holders that v keeps valid or is kept valid by: its own, and those of what it points to.
func (hs *holders) holding(v *ir.Inst) []*holder {
	held, _ := hs.heldAt(hs.info[v.ID].place)
	if h := hs.carriers[v.ID]; h != nil {
		return append(slices.Clip(held), h)
	}
	return held
}

// isOwnPart reports whether p lies in the bytes of its root, as far as an accessor's types tell.
func isOwnPart(p *place) bool {
	for ; p.parent != nil; p = p.parent {
		if p.step == stepObject || p.step == stepLent && !embeds(p.parent.typ, func(t *ir.Type) bool { return t == p.typ }) {
			return false
		}
	}
	return true
}
