package lower

import (
	"slices"
	"sort"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// To call or pass a `[&]` lambda is to pass what it changes as inout. Each lambda expression has a type of its
// own, so the type of an argument tells what that is, in the function that made the lambda and in its other lambdas.

// A reach is a captured variable, or a field of one at any depth, with what a lambda does to it.
type reach struct {
	variable *typed.Local
	fields   *fieldPath
	kind     reachKind
}

// A fieldPath is a list of field indices. Equal ones are one pointer, and the empty one is nil.
type fieldPath struct {
	outer *fieldPath
	index int
}

func (l *lowerer) pathOf(indices []int) (path *fieldPath) {
	for _, i := range indices {
		step := fieldPath{path, i}
		if l.fieldPaths[step] == nil {
			lazy.Put(&l.fieldPaths, step, &step)
		}
		path = l.fieldPaths[step]
	}
	return path
}

type reachKind uint8

const (
	byReading reachKind = iota
	byChanging
	byLending // its result may be a view of it
)

// ownReaches lowers the body of a lambda, and gives what that does to each capture.
func (l *lowerer) ownReaches(t *types.Type, captures []*typed.Capture) (list []reach) {
	captures = slices.DeleteFunc(slices.Clone(captures), func(c *typed.Capture) bool { return c == nil })
	body := l.callable(l.table.Ref(captures[0].Call, t.Args))
	l.complete(body)
	changed := map[*typed.Local][][]int{}
	for _, p := range body.changes {
		if path, counts := l.changedFields(p); counts && p.root.captures != nil {
			changed[p.root.captures] = append(changed[p.root.captures], path)
		}
	}
	for _, c := range captures {
		list = append(list, reach{c.Variable, nil, byReading})
		if l.repr(body.proto.result).nonEscaping {
			list = append(list, reach{c.Variable, nil, byLending})
		}
		paths := changed[c.Variable]
		if c.Changes && len(paths) == 0 {
			paths = [][]int{nil} // it takes the address
		}
		for _, path := range outermost(paths) {
			list = append(list, reach{c.Variable, l.pathOf(path), byChanging})
		}
	}
	return list
}

// changedFields gives the fields that lead towards a changed place, up to the first step of another kind.
// The change does not count if it is to what a view or a reference beyond those leads to, or to plain data in an object.
func (l *lowerer) changedFields(p *place) (path []int, counts bool) {
	start, steps := p.steps(nil)
	reached := start
	for i, step := range steps {
		if (step.kind == fieldPlace || step.kind == bitsPlace) && step.base.typ == reached.typ {
			path, reached = append(path, step.index), step
		} else if step.kind != objectPlace {
			if entersObject(steps[i:]) || step.accessor != nil && !step.accessor.changesBase {
				return nil, false
			}
			break
		}
	}
	return path, !reached.isInObject() || l.isOwned(reached.typ)
}

// outermost leaves out the paths that another leads to or through.
func outermost(paths [][]int) (kept [][]int) {
	sort.Slice(paths, func(i, j int) bool { return slices.Compare(paths[i], paths[j]) < 0 })
	for _, path := range paths {
		if n := len(kept); n == 0 || !slices.Equal(kept[n-1], path[:min(len(path), len(kept[n-1]))]) {
			kept = append(kept, path)
		}
	}
	return kept
}

// reachesIn lists what the `[&]` lambdas inside a t reach, through one another too.
func (l *lowerer) reachesIn(t *types.Type) []reach {
	if l.reaches == nil || !l.repr(t).nonEscaping {
		return nil
	}
	list, isKnown := l.reaches[t]
	if !isKnown {
		for _, part := range l.repr(t).parts {
			list = append(list, l.reachesIn(part)...)
		}
		list = withoutRepeats(list)
		l.reaches[t] = list
	}
	return list
}

// withoutRepeats keeps lambdas that each capture all the earlier ones from making a list of exponential length.
func withoutRepeats(list []reach) []reach {
	seen := map[reach]bool{}
	return slices.DeleteFunc(list, func(r reach) bool {
		isRepeat := seen[r]
		seen[r] = true
		return isRepeat
	})
}

// reached returns the place that r names in this function, or nil if it has no name for the variable.
func (f *function) reached(r reach) *place {
	if last := r.fields; last != nil {
		r.fields = last.outer
		if outer := f.reached(r); outer != nil {
			return f.field(outer, last.index)
		}
		return nil
	}
	if p := f.ownCapture(r.variable); p != nil {
		return p
	}
	return f.captives[r.variable]
}

// throughLambdas returns what the lambdas in a call's arguments reach in a certain way, as if those were arguments too.
func (f *function) throughLambdas(arguments []argument, kind reachKind) (found []*argument) {
	for i := range arguments {
		reaches := f.reachesIn(arguments[i].typ)
		if kind == byChanging {
			f.countReaches(len(reaches))
		}
		for _, r := range reaches {
			if r.kind != kind {
				continue
			}
			if p := f.reached(r); p != nil {
				found = append(found, &argument{at: arguments[i].at, source: p, through: &arguments[i]})
			}
		}
	}
	return found
}

// maxReaches bounds a function's calls times what their lambdas capture, since each call is checked against each capture.
const maxReaches = 1_000_000

func (f *function) countReaches(n int) {
	if f.reachCount += n; f.reachCount > maxReaches {
		f.fatalf(diag.LimitExceeded, f.b.Span, "this function's calls read or change variables through '[&]' lambdas more than %d times", maxReaches)
	}
}

// announceChange tells the ownership check that a call or a __deinit changes p through a lambda.
func (f *function) announceChange(p *place) {
	f.noteChange(p)
	f.b.Borrow(f.address(p), "").With(ir.Changed)
}

// announceDestruction follows the end of a t, whose __deinit may call the lambdas that it holds.
func (f *function) announceDestruction(t *types.Type) {
	reaches := f.reachesIn(t)
	switch r := f.repr(t); {
	case len(reaches) == 0 || !r.owned:
	case !r.hasDeinit():
		for _, part := range r.parts {
			f.announceDestruction(part)
		}
	default:
		for _, a := range f.throughLambdas([]argument{{parameter: parameter{typ: t}}}, byChanging) {
			if f.isOwned(a.source.typ) {
				f.announceChange(a.source)
			}
		}
	}
}

// rejectLentOut reports a call that could take a view from one lambda, and then change its source through another argument.
func (f *function) rejectLentOut(arguments []argument, changed []*argument) {
	for _, lent := range f.throughLambdas(arguments, byLending) {
		for _, other := range changed {
			if other.through != lent.through && f.isOwned(other.source.typ) && overlaps(lent.source, other.source) {
				d := f.errorf(inCode, diag.OverlappingAccess, "this call changes %s, and is given a lambda whose result may depend on it", describe(other.source))
				d.Notef(lent.at, "the lambda is here").Span = other.at
				return
			}
		}
	}
}
