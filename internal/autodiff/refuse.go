package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
)

// maxPathNotes bounds the calls that an error shows before the request.
const maxPathNotes = 8

// A step is the last call on a path from where a derivative is asked for.
type step struct {
	outer  *step
	at     source.Span
	callee string
	// isBuiltin says that the call is written in built-in code, which errors leave out.
	isBuiltin, isRequest bool
}

func (s *step) isShownBy(note diag.Note) bool { return note.Span == s.at }

// on runs derive with path as the one that errors show.
func (d *differentiator) on(path *step, derive func()) {
	outer := d.path
	d.path = path
	derive()
	d.path = outer
}

// within runs derive with call, an instruction of the prepared function caller, added to the call path that errors show.
func (d *differentiator) within(caller *ir.Func, call *ir.Inst, derive func()) {
	path := d.pathTo(caller, call.Span, call.Inlined)
	path.callee = ir.PlainName(call.Func.Name)
	d.on(path, derive)
}

// pathTo returns the path to a place in f, or in a callee that was inlined there.
func (d *differentiator) pathTo(f *ir.Func, at source.Span, site *ir.CallSite) *step {
	if site == nil {
		return &step{outer: d.path, at: at, isBuiltin: f.Builtin}
	}
	outer := d.pathTo(f, site.Span, site.Inlined)
	outer.callee = ir.PlainName(site.Callee)
	return &step{outer: outer, at: at, isBuiltin: site.Builtin}
}

// refuse reports that an instruction of a prepared function cannot be differentiated, with the call path.
func (d *differentiator) refuse(f *ir.Func, in *ir.Inst, problem, wayOut string) {
	d.report(diag.NotDifferentiable, f, in, problem, wayOut)
}

// report is refuse with a code.
func (d *differentiator) report(code diag.Code, f *ir.Func, in *ir.Inst, problem, wayOut string) {
	d.diagnoseAt(d.sink.Errorf, code, d.pathTo(f, in.Span, in.Inlined), problem, wayOut)
}

// A reporter is the sink's Errorf or Warnf.
type reporter func(code diag.Code, at source.Span, format string, args ...any) *diag.Diagnostic

// diagnoseAt puts a diagnostic at the last place on a path that the user wrote.
func (d *differentiator) diagnoseAt(emit reporter, code diag.Code, s *step, problem, wayOut string) {
	for s.isBuiltin && s.outer != nil {
		s = s.outer
	}
	if s.callee != "" {
		problem += ", in '" + s.callee + "'"
	}
	report := emit(code, s.at, "%s", problem).Helpf("%s", wayOut)
	for s = s.outer; s != nil; s = s.outer {
		switch {
		case s.isRequest:
			report.Notef(s.at, "the derivative of '%s' is asked for here", s.callee)
		case !s.isBuiltin && len(report.Notes) < maxPathNotes && !slices.ContainsFunc(report.Notes, s.isShownBy):
			report.Notef(s.at, "'%s' is called here", s.callee)
		}
	}
}

// An obstacle is a reason why a derivative cannot go on, and the way round it.
type obstacle struct{ problem, wayOut string }

const (
	giveCustom  = "give the function a [ForwardDerivative] or [BackwardDerivative]"
	detachInput = "pass the operands through detach() if no derivative is wanted, or " + giveCustom
	markCallee  = "mark it [Differentiable], or write 'no_diff' before the call"
	useList     = "keep such values in a variable, an array or a List, or store detach() of them"
)

func obstacleOf(in *ir.Inst) obstacle {
	switch in.Op {
	case ir.OpBitcast, ir.OpRepack:
		return obstacle{"a cast of bits cannot be differentiated", detachInput}
	case ir.OpAsm, ir.OpAtomic, ir.OpWave, ir.OpInterpolate:
		return obstacle{"an operation of the target cannot be differentiated", detachInput}
	case ir.OpStore, ir.OpInit:
		return obstacle{"a derivative cannot be stored in memory that has no place for one", useList}
	case ir.OpConvert:
		return obstacle{"a derivative cannot follow a pointer that is cast to another type", useList}
	case ir.OpMake:
		return obstacle{"a derivative cannot follow a pointer or span into a type that is not differentiable", "use an inout parameter, or a defer"}
	case ir.OpThrow:
		return obstacle{"a derivative cannot leave a function in an error", "return the value, or throw detach() of it"}
	case ir.OpCall:
		if in.Flags&ir.Detached != 0 {
			return pointerObstacle(in.Func)
		}
		return callObstacle(in.Func)
	}
	return obstacle{"this operation cannot be differentiated", detachInput}
}

func quoted(f *ir.Func) string { return "'" + ir.PlainName(f.Name) + "'" }

func pointerObstacle(f *ir.Func) obstacle {
	return obstacle{"a derivative cannot follow a pointer into " + quoted(f), "pass the value itself, as inout if it changes, or a span"}
}

func callObstacle(f *ir.Func) obstacle {
	name := quoted(f)
	switch {
	case f.Request != nil:
		return obstacle{"the result of bwd_diff cannot be differentiated", "apply fwd_diff first and bwd_diff last"}
	case f.Rules == nil:
		return pointerObstacle(f)
	case f.Body == nil:
		return obstacle{name + " has no body to differentiate", giveCustom}
	}
	return obstacle{name + " hands back a reference or a span, and is recursive or too large to differentiate", "return a value instead"}
}
