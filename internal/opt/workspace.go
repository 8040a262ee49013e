package opt

import "github.com/slango-lang/slango/internal/ir"

// A workspace rewrites one function after another. Its tables, mostly by ID, are reused:
// fresh memory would cost a short compile more than the work does.
type workspace struct {
	b     *ir.Builder
	onGPU bool
	// promotesViews lets variables go that hold addresses inside owners. The lifetime passes cannot follow the result.
	promotesViews bool

	lists       [][]*ir.Inst
	jumpLists   []int32
	replaced    substitution
	homes       []int32
	times       []int32
	isShared    []bool
	expressions []available
	nodes       []liveness
	places      []*part
	scopes      []*scope
	pieces      []*piece
}

func newWorkspace(m *ir.Module) *workspace {
	return &workspace{b: ir.NewBuilder(m, nil), onGPU: m.ForGPU}
}

// reuse makes a table n zeros long, and returns it.
func reuse[S ~[]T, T any](table *S, n int32) S {
	if int(n) > cap(*table) {
		*table = make(S, n)
	} else {
		*table = (*table)[:n]
		clear(*table)
	}
	return *table
}

// jumps lists each Exit and Continue by the Block, If, Loop or Switch that it names.
type jumps struct {
	index []int32 // by ID, into lists, whose first is empty
	lists [][]*ir.Inst
}

func (w *workspace) findJumps(f *ir.Func) jumps {
	j := jumps{reuse(&w.jumpLists, f.InstCount), reuse(&w.lists, 1)}
	for in := range f.Body.All() {
		if in.Op.HasLabel() {
			j.index[in.ID], j.lists = int32(len(j.lists)), append(j.lists, nil)
		} else if in.Target != nil {
			list := &j.lists[j.index[in.Target.ID]]
			*list = append(*list, in)
		}
	}
	w.lists = j.lists
	return j
}

func (j jumps) to(target *ir.Inst) []*ir.Inst { return j.lists[j.index[target.ID]] }

// renumber makes the IDs of a function dense again, so that the tables of later passes are small.
func renumber(f *ir.Func) {
	f.InstCount = 0
	number := func(values ...*ir.Inst) {
		for _, x := range values {
			x.ID = f.InstCount
			f.InstCount++
		}
	}
	number(f.Body.Params...)
	for in := range f.Body.All() {
		number(in)
		number(in.Results...)
		for _, r := range in.Regions {
			number(r.Params...)
		}
	}
}
