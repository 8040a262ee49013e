package lower

import (
	"fmt"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// A problem is an error in an instance, held back until it is known that the program needs the instance.
type problem struct {
	diag.Diagnostic
	kind problemKind
}

type problemKind uint8

const (
	// inCode is reported where it stands.
	inCode problemKind = iota
	// inArguments is the fault of whoever chose the generic arguments, if there are any.
	inArguments
	// whenRun matters only in code that main, an entry point or an exported function reaches.
	whenRun
)

// errorf records a problem at the builder's span.
//
//go:noinline
func (f *function) errorf(kind problemKind, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return f.inst.errorf(kind, code, f.b.Span, format, args...)
}

func (in *instance) errorf(kind problemKind, code diag.Code, at source.Span, format string, args ...any) *diag.Diagnostic {
	p := &problem{diag.Diagnostic{Code: code, Span: at, Message: fmt.Sprintf(format, args...)}, kind}
	in.problems = append(in.problems, p)
	return &p.Diagnostic
}

// reach lists the instances that the roots need, and gives each generic one its origin.
// Every owned type needs its destructor, even if no code calls it.
func (l *lowerer) reach(roots []*instance) []*instance {
	var needed []*instance
	need := func(in *instance, origin source.Span) {
		if !in.needed {
			in.needed = true
			if in.generic {
				in.fn.Origin = origin
			}
			needed = append(needed, in)
		}
	}
	next := 0
	spread := func() {
		for ; next < len(needed); next++ {
			from := needed[next]
			for _, e := range from.calls {
				if from.generic {
					e.at = from.fn.Origin
				}
				need(e.to, e.at)
			}
		}
	}
	for _, in := range roots {
		need(in, source.Span{})
	}
	spread()
	for _, in := range l.instances {
		if in.key.role == destroyGlue || in.key.role == fieldsGlue {
			need(in, in.demandedAt)
		}
	}
	spread()
	return needed
}

func (l *lowerer) report(needed []*instance) {
	for _, in := range needed {
		l.requirePreludes(in)
		reportedWhenRun := false
		for _, p := range in.problems {
			if p.kind != whenRun || in.runs && !reportedWhenRun {
				l.reportProblem(in, p)
				reportedWhenRun = reportedWhenRun || p.kind == whenRun
			}
		}
	}
}

func (l *lowerer) reportProblem(in *instance, p *problem) {
	origin := in.fn.Origin
	var d *diag.Diagnostic
	switch {
	case origin.Start == 0 || origin.Start == p.Span.Start:
		d = l.sink.Errorf(p.Code, p.Span, "%s", p.Message)
	case p.kind == inArguments || in.builtin:
		d = l.sink.Errorf(p.Code, origin, "%s", p.Message).Notef(p.Span, "this call needs '%s', which fails here", in.name)
	default:
		d = l.sink.Errorf(p.Code, p.Span, "%s", p.Message).Notef(origin, "'%s' is needed here", in.name)
	}
	d.Notes, d.Help = append(d.Notes, p.Notes...), p.Help
}
