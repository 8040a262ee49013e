package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// A move is a store of a query that is the last that some variables are used for. If nothing can tell, those variables
// are replaced by the destination, so that the query is made where it ends up.
type move struct {
	store   *ir.Inst
	sources []*ir.Inst
	// loads carry the query to the store, directly or through the exits of blocks.
	loads []*ir.Inst
}

// span is a run of positions, both ends included.
type span struct{ first, last int }

// standing says where an instruction is. Its span covers the regions within it.
type standing struct {
	span
	region      *ir.Region
	owner, loop *ir.Inst
}

// moveFinder is a survey of one function.
type moveFinder struct {
	order []*ir.Inst
	at    map[*ir.Inst]*standing
	// accesses has, for each root of places, the positions that use a part of it.
	accesses map[*ir.Inst][]int
	// exits are those that give a block's result its value, and uses counts the uses of each query.
	exits map[*ir.Inst][]*ir.Inst
	uses  map[*ir.Inst]int
}

// mergeMoves removes the moves that do not depend on each other, and reports whether there were any.
func (p *pinner) mergeMoves(f *ir.Func) bool {
	mf := &moveFinder{at: map[*ir.Inst]*standing{}, accesses: map[*ir.Inst][]int{}, exits: map[*ir.Inst][]*ir.Inst{}, uses: map[*ir.Inst]int{}}
	mf.survey(f.Body, nil, nil, p.known)
	destination, gone := map[*ir.Inst]*ir.Inst{}, map[*ir.Inst]bool{}
	// A variable that has been merged is used where the survey does not know.
	stale := map[*ir.Inst]bool{}
	for _, in := range mf.order {
		if !p.storesQuery(in) {
			continue
		}
		m, root := mf.moveOf(in), in.Args[0].Outermost()
		if m == nil || stale[root] || slices.ContainsFunc(m.sources, func(v *ir.Inst) bool { return stale[v] }) {
			continue
		}
		stale[root], gone[in] = true, true
		for _, v := range m.sources {
			stale[v], destination[v] = true, in.Args[0]
		}
		for _, load := range m.loads {
			gone[load] = true
		}
		mf.declareEarly(root, m.sources)
	}
	p.b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
		switch {
		case gone[in] && in.Op == ir.OpLoad:
			return p.b.Zero(in.Type)
		case gone[in] || destination[in] != nil:
			return nil
		}
		for i, arg := range in.Args {
			if place := destination[arg]; place != nil {
				in.Args[i] = p.placeAgain(place)
			}
		}
		return in
	})
	return len(gone) > 0
}

// placeAgain computes a place where the builder is.
func (p *pinner) placeAgain(place *ir.Inst) *ir.Inst {
	switch place.Op {
	case ir.OpField:
		return p.b.Field(p.placeAgain(place.Args[0]), int(place.Imm))
	case ir.OpElement:
		return p.b.Element(p.placeAgain(place.Args[0]), place.Args[1])
	case ir.OpGlobal:
		return p.b.Global(place.Global)
	}
	return place
}

func (mf *moveFinder) survey(r *ir.Region, owner, loop *ir.Inst, known rayQueries) {
	for _, in := range r.Insts {
		s := &standing{span{first: len(mf.order)}, r, owner, loop}
		mf.at[in], mf.order = s, append(mf.order, in)
		for i, arg := range in.Args {
			switch {
			case arg.Type.Kind == ir.Pointer && !in.IsProjection():
				mf.accesses[arg.Outermost()] = append(mf.accesses[arg.Outermost()], s.first)
			case known.in(arg.Type):
				if mf.uses[arg]++; in.Op == ir.OpExit {
					mf.exits[in.Target.Results()[i]] = append(mf.exits[in.Target.Results()[i]], in)
				}
			}
		}
		for _, child := range in.Regions() {
			if in.Op == ir.OpLoop {
				mf.survey(child, in, in, known)
			} else {
				mf.survey(child, in, loop, known)
			}
		}
		s.last = len(mf.order) - 1
		for _, result := range in.Results() {
			mf.at[result] = s
		}
	}
}

// moveOf returns nil if a store is no move, or if something could tell that it was gone.
func (mf *moveFinder) moveOf(store *ir.Inst) *move {
	m, place, at := &move{store: store}, store.Args[0], mf.at[store]
	root, passed := place.Outermost(), map[*ir.Inst]int{}
	var transit []span
	var trace func(x, user *ir.Inst) bool
	trace = func(x, user *ir.Inst) bool {
		isLoad := x.Op == ir.OpLoad && x.Args[0].Op == ir.OpVar
		if !isLoad && mf.exits[x] == nil {
			return false
		}
		transit = append(transit, span{mf.at[x].last + 1, mf.at[user].first - 1})
		if passed[x]++; isLoad {
			if m.loads = append(m.loads, x); !slices.Contains(m.sources, x.Args[0]) {
				m.sources = append(m.sources, x.Args[0])
			}
		}
		return passed[x] > 1 || !slices.ContainsFunc(mf.exits[x], func(exit *ir.Inst) bool {
			return !trace(exit.Args[slices.Index(exit.Target.Results(), x)], exit)
		})
	}
	if !trace(store.Args[1], store) {
		return nil
	}
	for x, n := range passed {
		if n != mf.uses[x] {
			return nil
		}
	}
	isUnused := root.Op == ir.OpVar && mf.accesses[root][0] == at.first && mf.at[root].loop == at.loop
	for _, load := range m.loads {
		v := load.Args[0]
		used := mf.accesses[v]
		switch {
		case v == root || used[len(used)-1] > at.first || !mf.repeatsWith(v, store) || !mf.isKnownAt(place, used[0]):
			return nil
		case isUnused && len(m.sources) == 1:
			if slices.ContainsFunc(transit, func(s span) bool { return mf.touches(s, v) }) {
				return nil
			}
		case !mf.isMadeJustBefore(load, root):
			return nil
		case slices.ContainsFunc(transit, func(s span) bool { return mf.touches(s, v) || mf.touches(s, root) || mf.leaves(s) }):
			return nil
		}
	}
	return m
}

// repeatsWith reports a variable that is declared anew for each run of an instruction.
func (mf *moveFinder) repeatsWith(v, in *ir.Inst) bool {
	loop := mf.at[in].loop
	return loop == nil || mf.at[v].first > mf.at[loop].first
}

// isKnownAt reports whether a place could be computed at an earlier position.
func (mf *moveFinder) isKnownAt(place *ir.Inst, position int) bool {
	precedes := func(x *ir.Inst) bool { return mf.at[x] == nil || mf.at[x].last < position }
	for ; place.Op == ir.OpField || place.Op == ir.OpElement; place = place.Args[0] {
		if place.Op == ir.OpElement && !precedes(place.Args[1]) {
			return false
		}
	}
	return place.Op == ir.OpVar || place.Op == ir.OpGlobal || place.Op == ir.OpParam || precedes(place)
}

// isMadeJustBefore reports that every path from the first use of a variable leads to its load, and leaves root alone.
func (mf *moveFinder) isMadeJustBefore(load, root *ir.Inst) bool {
	used := mf.accesses[load.Args[0]]
	start := mf.order[used[0]]
	for start != nil && mf.at[start].region != mf.at[load].region {
		start = mf.at[start].owner
	}
	if start == nil || used[len(used)-1] != mf.at[load].first {
		return false
	}
	life := span{mf.at[start].first, mf.at[load].first}
	return !mf.touches(life, root) && !mf.leaves(life)
}

// touches reports whether the code of a span may use a root of places.
func (mf *moveFinder) touches(s span, root *ir.Inst) bool {
	if root.Op == ir.OpGlobal {
		return slices.ContainsFunc(mf.order[s.first:s.last+1], func(in *ir.Inst) bool {
			return in.Op == ir.OpCall || slices.ContainsFunc(in.Args, func(arg *ir.Inst) bool {
				return !in.IsProjection() && arg.Outermost().Global == root.Global
			})
		})
	}
	i, _ := slices.BinarySearch(mf.accesses[root], s.first)
	return i < len(mf.accesses[root]) && mf.accesses[root][i] <= s.last
}

// leaves reports a jump out of a span.
func (mf *moveFinder) leaves(s span) bool {
	return slices.ContainsFunc(mf.order[s.first:s.last+1], func(in *ir.Inst) bool {
		return in.Op == ir.OpReturn || in.Target != nil && mf.at[in.Target].first < s.first
	})
}

// declareEarly moves a variable to where its sources' uses can see it too.
func (mf *moveFinder) declareEarly(root *ir.Inst, sources []*ir.Inst) {
	if root.Op != ir.OpVar {
		return
	}
	from := mf.at[root].region
	to := from
	for _, v := range sources {
		if r := mf.at[v].region; mf.start(r) < mf.start(to) {
			to = r
		}
	}
	from.Insts = slices.DeleteFunc(from.Insts, func(in *ir.Inst) bool { return in == root })
	to.Insts = slices.Insert(to.Insts, 0, root)
}

// start gives a position in a region, by which one that encloses another comes first.
func (mf *moveFinder) start(r *ir.Region) int {
	if owner := mf.at[r.Insts[len(r.Insts)-1]].owner; owner != nil {
		return mf.at[owner].first
	}
	return -1
}
