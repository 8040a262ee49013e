package lint

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// flow follows the variables of one body that start without a value. Setting any part of one counts as setting it.
type flow struct {
	now state
	// variables are those in scope. The first `outputs` of them must be set before the function returns.
	variables []*variable
	outputs   int
	// written is what the innermost branch, loop or other region has set so far.
	written slots
	// loops are the enclosing loops, outermost first.
	loops []*loopEntry
	// conditions counts the branches passed so far, and defers the enclosing `defer` bodies.
	conditions, defers int
	suspects           []*variable
}

type loopEntry struct{ conditions int }

type role uint8

const (
	localVariable role = iota
	outParameter
	builtField // a field of the value that an initializer builds: number `field` of `local`
)

type variable struct {
	role  role
	local *typed.Local
	field int
	name  string
	span  source.Span
	// depth is the number of loops around the declaration.
	depth int
	// writes counts the writes so far, and lastLoop is the outermostLoop of the latest.
	writes   int
	lastLoop *loopEntry
	// fault is the first place that needs a value and may find none.
	fault *fault
}

// A fault waits for the end of the function to be reported, since code further down may run before it.
type fault struct {
	at               source.Span
	isExit, isUnsure bool
	// loop is the outermostLoop, and carried says that it sets the variable for its later passes.
	loop    *loopEntry
	carried bool
	// onFirstPass says that no condition lies between the start of loop and here.
	onFirstPass bool
	// A fault in a `defer` is void if the variable's writes go past these.
	deferred bool
	writes   int
}

func (l *linter) track(local *typed.Local, as role) {
	l.follow(variable{role: as, local: local, name: local.Name, span: local.Span}, local.Type)
}

// trackFields follows the fields that have no default. A base struct and bit fields start as zeros.
func (l *linter) trackFields(this *typed.Local) {
	if t := this.Type; t.Kind != types.Named || t.Decl.Kind != types.StructDecl || !t.IsConcrete() {
		return
	}
	for i, f := range l.prog.Fields(this.Type) {
		if f.Default == nil && !f.IsBits && f.Decl.Kind == types.FieldDecl {
			l.follow(variable{role: builtField, local: this, field: i, name: f.Decl.Name, span: f.Decl.Span}, f.Type)
		}
	}
}

func (l *linter) follow(v variable, t *types.Type) {
	slot := len(l.variables)
	if slot == maxTracked || !l.needsValue(t, v.role) {
		return
	}
	v.depth = len(l.loops)
	l.variables = append(l.variables, new(v))
	l.now.unset.add(slot)
	l.now.doubtful.add(slot)
}

// outermostLoop returns the largest loop whose passes share v, or nil.
func (f *flow) outermostLoop(v *variable) *loopEntry {
	if v.depth < len(f.loops) {
		return f.loops[v.depth]
	}
	return nil
}

// wholeLocal stands for every field of a local.
const wholeLocal = -1

// set notes a write to a local, or to one of its fields.
func (f *flow) set(local *typed.Local, field int) {
	for slot, v := range f.variables {
		if v.local != local || v.role == builtField && field != wholeLocal && field != v.field {
			continue
		}
		f.now.unset.remove(slot)
		f.now.doubtful.remove(slot)
		f.written.add(slot)
		v.writes++
		v.lastLoop = f.outermostLoop(v)
		if v.fault != nil && v.lastLoop != nil && v.fault.loop == v.lastLoop {
			v.fault.carried = true
		}
	}
}

// use notes a read of a local, and returns the fault if this is its first.
func (f *flow) use(x *typed.Var) *fault {
	if !f.now.reachable || f.now.doubtful == (slots{}) {
		return nil
	}
	slot := slices.IndexFunc(f.variables, func(v *variable) bool { return v.local == x.Local })
	if slot < 0 {
		return nil
	}
	switch v := f.variables[slot]; {
	case v.role != builtField && f.now.unset.has(slot):
		return f.suspect(v, fault{at: x.At})
	case v.role == localVariable && f.now.doubtful.has(slot):
		return f.suspect(v, fault{at: x.At, isUnsure: true})
	}
	return nil
}

// leave notes a return from the function.
func (f *flow) leave(at source.Span) {
	for slot, v := range f.variables[:f.outputs] {
		if f.now.reachable && f.now.unset.has(slot) {
			f.suspect(v, fault{at: at, isExit: true})
		}
	}
	f.now = state{}
}

func (f *flow) suspect(v *variable, found fault) *fault {
	if v.fault != nil {
		return nil
	}
	if found.loop = f.outermostLoop(v); found.loop != nil {
		found.carried, found.onFirstPass = v.lastLoop == found.loop, found.loop.conditions == f.conditions
	}
	found.deferred, found.writes = f.defers > 0, v.writes
	v.fault, f.suspects = new(found), append(f.suspects, v)
	return v.fault
}

// region runs walk, and returns the variables that it sets.
func (f *flow) region(walk func()) slots {
	outer := f.written
	f.written = slots{}
	walk()
	inner := f.written
	f.written = outer.union(inner)
	return inner
}

func (l *linter) reportSuspects() {
	for _, v := range l.suspects {
		switch f := v.fault; {
		case f.deferred && v.writes > f.writes, f.carried && !f.onFirstPass:
		case f.isExit:
			l.reportExit(v)
		default:
			l.reportUse(v)
		}
	}
}

func (l *linter) reportExit(v *variable) {
	if v.role == builtField {
		l.sink.Warnf(diag.ConstructorUninitializedField, v.fault.at, "the initializer ends without setting the field '%s'", v.name).
			Notef(v.span, "'%s' is declared here, with no default", v.name).
			Helpf("assign to it in the initializer, or give it a default value")
		return
	}
	l.sink.Warnf(diag.ReturningWithUninitializedOut, v.fault.at, "the function returns without setting the out parameter '%s'", v.name).
		Notef(v.span, "'%s' is declared here", v.name).
		Helpf("assign to it first, or make it 'inout' to keep the caller's value")
}

func (l *linter) reportUse(v *variable) {
	var d *diag.Diagnostic
	switch f := v.fault; {
	case v.role == outParameter:
		l.sink.Warnf(diag.UsingUninitializedOut, f.at, "the out parameter '%s' is used before it is set", v.name).
			Notef(v.span, "'%s' is declared here", v.name).
			Helpf("make it 'inout' to read the caller's value")
		return
	case f.isUnsure:
		d = l.sink.Warnf(diag.PossiblyUsingUninitializedVariable, f.at, "'%s' is used here, but only some paths set it", v.name)
	case f.carried:
		d = l.sink.Warnf(diag.PossiblyUsingUninitializedVariable, f.at, "'%s' is used before it is set on the loop's first pass", v.name)
	default:
		d = l.sink.Warnf(diag.UsingUninitializedVariable, f.at, "'%s' is used before it is set", v.name)
	}
	value := "{}"
	if t := v.local.Type; t.IsClass() {
		value = "new " + t.String() + "(...)"
	}
	d.Notef(v.span, "'%s' is declared here, with no value", v.name).Helpf("give it one: '%s %s = %s;'", v.local.Type, v.name, value)
}
