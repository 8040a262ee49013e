package opt

import (
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/ir"
)

// memory says whether a place may be written between two accesses to it in a function.
//
// It numbers the instructions as they are written, and lists the numbers of the writes to each area. Control only
// goes backwards round a loop, so whatever runs between two points lies between them, or in a loop around only the second.
type memory struct {
	sealed *sealedFields
	times  []int32 // by ID
	ends   map[*ir.Inst]int32
	// isShared marks, by ID, each Var whose address other code may know.
	isShared []bool
	areas    map[*ir.Inst]area // of each Load
	writes   map[area][]int32
	loops    []*ir.Inst // those around the point being folded, outermost first
}

// An area is a set of places.
type area struct {
	// variable is a Var that only direct accesses reach, or nil for all other memory.
	variable *ir.Inst
	reach    reach
	field    *ir.Field
}

// reach is which places of a variable, or of shared memory, an area has.
type reach uint8

const (
	// anyPlace is written by calls and by stores of aggregates, which may change any of the others.
	anyPlace     reach = iota
	oneField           // a sealed field, in every struct that has it
	otherNumbers       // the numbers and pointers that are not in sealed fields
	// somePlace is read by loads of aggregates, which any write may change.
	somePlace
)

// newMemory is to be given each instruction by noteAddresses, and then the body by scan.
func (w *workspace) newMemory(f *ir.Func, sealed *sealedFields) *memory {
	return &memory{
		sealed: sealed, times: reuse(&w.times, f.InstCount), isShared: reuse(&w.isShared, f.InstCount),
		ends: map[*ir.Inst]int32{}, areas: map[*ir.Inst]area{}, writes: map[area][]int32{},
	}
}

func (m *memory) noteAddresses(in *ir.Inst) {
	for i, arg := range in.Args {
		if arg.Type.Kind == ir.Pointer && !onlyAccesses(in, i) {
			m.isShared[arg.Outermost().ID] = true
		}
	}
}

func (m *memory) scan(r *ir.Region, now int32) int32 {
	for _, in := range r.Insts {
		now++
		m.times[in.ID] = now
		switch {
		case in.Op == ir.OpLoad:
			m.areas[in] = m.areaOf(in.Args[0])
		case in.Op == ir.OpStore:
			m.write(m.areaOf(in.Args[0]), now)
		case mayWrite(in):
			m.write(area{}, now)
		}
		for _, child := range in.Regions() {
			now = m.scan(child, now)
		}
		if in.Op == ir.OpLoop {
			m.ends[in] = now
		}
	}
	return now
}

func mayWrite(in *ir.Inst) bool {
	switch in.Op {
	case ir.OpVar, ir.OpTag, ir.OpObject, ir.OpPrintf, ir.OpForget:
		return false
	}
	return !isPure(in.Op) && !in.Op.HasLabel() && !in.Op.IsTerminator() && !isStatistic(in) && !onlyReads(in)
}

func (m *memory) areaOf(place *ir.Inst) (a area) {
	if root := place.Outermost(); root.Op == ir.OpVar && !m.isShared[root.ID] {
		a.variable = root
	}
	if t := place.Type.Elem; !t.IsNumeric() && t.Kind != ir.Pointer {
		return a
	}
	a.reach = otherNumbers
	if a.field = m.sealed.around(place); a.field != nil {
		a.reach = oneField
	}
	return a
}

func (m *memory) write(a area, now int32) {
	for _, a := range [...]area{a, {variable: a.variable, reach: somePlace}} {
		m.writes[a] = append(m.writes[a], now)
	}
}

func (m *memory) enter(loop *ir.Inst) { m.loops = append(m.loops, loop) }

func (m *memory) leave() { m.loops = m.loops[:len(m.loops)-1] }

// isUnchanged reports whether nothing may write what load reads after the access with the ID since, which dominates it.
func (m *memory) isUnchanged(since int32, load *ir.Inst) bool {
	if load.Type.Kind == ir.Handle && load.Type.Resource.Kind.IsRayState() {
		return false // a second use of one value would be a copy, which SPIR-V lacks
	}
	from, to := m.times[since], m.times[load.ID]
	if i := sort.Search(len(m.loops), func(i int) bool { return m.times[m.loops[i].ID] > from }); i < len(m.loops) {
		to = m.ends[m.loops[i]]
	}
	isWritten := func(a area) bool {
		writes := m.writes[a]
		next, _ := slices.BinarySearch(writes, from+1)
		return next < len(writes) && writes[next] <= to
	}
	a := m.areas[load]
	if a.reach == anyPlace {
		return !isWritten(area{variable: a.variable, reach: somePlace})
	}
	return !isWritten(a) && !isWritten(area{variable: a.variable})
}
