package gpu

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
)

// CheckReach reports what an entry point reaches and a GPU lacks: classes, the heap, recursion, and the services of an
// operating system. Each error is in the user's own code, and shows the calls that lead there.
func CheckReach(m *ir.Module, sink *diag.Sink) {
	c := reachChecker{sink: sink, isOpen: map[*ir.Func]bool{}}
	for _, e := range m.EntryPoints {
		c.entry = e
		c.visit(e.Func)
	}
}

type reachChecker struct {
	sink  *diag.Sink
	entry *ir.EntryPoint
	// isOpen has each function that has been visited: true for those on the path.
	isOpen map[*ir.Func]bool
	path   []step
}

// A step is an instruction, and the function that it is in.
type step struct {
	in *ir.Inst
	of *ir.Func
}

// visit reports whether f is fit. Only the first fault on the way from an entry point is reported, since others mostly follow from it.
func (c *reachChecker) visit(f *ir.Func) bool {
	if _, isVisited := c.isOpen[f]; isVisited {
		return true
	}
	c.isOpen[f] = true
	c.path = append(c.path, step{of: f})
	defer func() { c.isOpen[f], c.path = false, c.path[:len(c.path)-1] }()
	for in := range f.Body.All() {
		c.path[len(c.path)-1].in = in
		if !c.check(in) {
			return false
		}
	}
	return true
}

func (c *reachChecker) check(in *ir.Inst) bool {
	callee := legalize.Callee(in)
	switch class := classOf(in.Type); {
	case class != nil:
		c.report(diag.ClassTypeNotSupported, "the class '"+class.Name+"' cannot be used on a GPU").Helpf("make it a struct")
	case in.Op == ir.OpRuntime && ir.Primitive(in.Imm).UsesHeap():
		c.report(diag.NotOnGPU, "this needs the heap, which a GPU does not have")
	case in.Op == ir.OpRuntime && ir.Primitive(in.Imm) != ir.MoveBytes && ir.Primitive(in.Imm) != ir.Abort:
		c.report(diag.NotOnGPU, "this needs the CPU's run-time library ('"+ir.Primitive(in.Imm).String()+"'), which a GPU does not have")
	case callee == nil:
		return true
	case callee.Body == nil:
		c.report(diag.NotOnGPU, "'"+callee.Name+"' is defined in C, so a GPU cannot call it")
	case c.isOpen[callee]:
		c.report(diag.UnsupportedRecursion, "'"+callee.Name+"' is called recursively, which a GPU cannot do").Helpf("write it as a loop")
	default:
		return c.visit(callee)
	}
	return false
}

// classOf returns the class that a value of type t refers to, or that its place holds a reference to; or nil.
func classOf(t *ir.Type) *ir.Type {
	if t.Kind == ir.Pointer {
		t = t.Elem
	}
	return t.Counted()
}

// report puts an error at the last step in the user's code, with a note for each call before it.
func (c *reachChecker) report(code diag.Code, message string) *diag.Diagnostic {
	last := len(c.path) - 1
	for last > 0 && c.path[last].of.Builtin {
		last--
	}
	if last+1 < len(c.path) {
		message += " (inside '" + c.path[last+1].of.Name + "')"
	}
	d := c.sink.Errorf(code, c.path[last].in.Span, "%s", message)
	for i, s := range slices.Backward(c.path[:last]) {
		if name := c.path[i+1].of.Name; i == 0 {
			d.Notef(s.in.Span, "the %s entry point runs '%s'", c.entry.Stage, name)
		} else if !s.of.Builtin {
			d.Notef(s.in.Span, "'%s' is called here, by '%s'", name, s.of.Name)
		}
	}
	return d
}
