package opt

import (
	"sync"

	"github.com/slango-lang/slango/internal/ir"
)

// A workspace rewrites one function after another. Its tables, mostly by ID, are reused from pass to pass:
// fresh memory would cost a compile more than the work does.
type workspace struct {
	b     *ir.Builder
	onGPU bool
	// promotesViews lets variables go that hold addresses inside owners. The lifetime passes cannot follow the result.
	promotesViews bool

	// reopened is a stack of the old contents of the regions that are being rebuilt.
	reopened []*ir.Inst

	lists       [][]*ir.Inst
	jumpLists   []int32
	replaced    substitution
	homes       []int32
	counts      []int32
	times       []int32
	isShared    []bool
	firstUses   []available
	expressions []available
	intervals   []interval
	nodes       []liveness
	places      []*part
	scopes      []*scope
	pieces      []*piece
}

var workspaces sync.Pool

// withWorkspace lends one to a pass.
func withWorkspace(m *ir.Module, pass func(*workspace)) {
	w, ok := workspaces.Get().(*workspace)
	if !ok {
		w = &workspace{}
	}
	w.b, w.onGPU, w.promotesViews = ir.NewBuilder(m, nil), m.ForGPU, false
	pass(w)
	workspaces.Put(w)
}

// eachEditable gives a pass each function that it may change, with the builder there.
func eachEditable(m *ir.Module, pass func(*workspace, *ir.Func)) {
	withWorkspace(m, func(w *workspace) {
		for _, f := range m.Funcs {
			if isEditable(f) {
				w.b.Func = f
				pass(w, f)
			}
		}
	})
}

func isEditable(f *ir.Func) bool { return f.Body != nil && !hasFlaggedOwners(f) }

// reuse makes a table n zeros long, and returns it.
func reuse[S ~[]T, T any](table *S, n int32) S {
	if int(n) > cap(*table) {
		*table = make(S, n, n+n/8) // passes add a few instructions
	} else {
		*table = (*table)[:n]
		clear(*table)
	}
	return *table
}

// rebuild empties r, and calls fill with the builder there and with what r held.
func (w *workspace) rebuild(r *ir.Region, fill func(old []*ir.Inst)) {
	outer, start := w.b.Region, len(w.reopened)
	w.reopened = append(w.reopened, r.Insts...)
	w.b.Region, r.Insts = r, r.Insts[:0]
	fill(w.reopened[start:])
	w.b.Region, w.reopened = outer, w.reopened[:start]
}

// jumps lists each Exit and Continue by the Block, If, Loop or Switch that it names.
type jumps struct {
	index []int32 // by ID, into lists, whose first is empty
	lists *[][]*ir.Inst
}

// noJumps returns the jumps of f, once each of its instructions has been given to note.
func (w *workspace) noJumps(f *ir.Func) jumps {
	w.lists = append(w.lists[:0], nil)
	return jumps{reuse(&w.jumpLists, f.InstCount), &w.lists}
}

func (j jumps) note(in *ir.Inst) {
	switch {
	case in.Op.HasLabel():
		j.index[in.ID], *j.lists = int32(len(*j.lists)), append(*j.lists, nil)
	case in.Op.IsTerminator() && in.Target != nil:
		list := &(*j.lists)[j.index[in.Target.ID]]
		*list = append(*list, in)
	}
}

func (j jumps) to(target *ir.Inst) []*ir.Inst { return (*j.lists)[j.index[target.ID]] }
