package ownership

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

// checkStores rejects what puts a non-escaping value where nothing can tell how long it stays.
func (c *checker) checkStores() {
	if c.holders == nil {
		return
	}
	for _, e := range c.holders.escapes {
		if (e.by.IsCall() || !isDefault(e.by.Args[1])) && c.blame(e.by) {
			c.stored(e.by, e.place.Type.Elem, describeStorage(e.place))
		}
	}
	for in := range c.f.Body.All() {
		if in.Op != ir.OpPack && in.Op != ir.OpMake || in.Type.NonEscaping {
			continue
		}
		switch i := slices.IndexFunc(in.Args, func(x *ir.Inst) bool { return x.Type.NonEscaping && !isDefault(x) }); {
		case i < 0 || !c.blame(in):
		case in.Op == ir.OpPack:
			c.erased(in, in.Args[i].Type)
		default: // any other struct would be non-escaping itself
			c.stored(in, in.Args[i].Type, "in a class object")
		}
	}
	c.checkCaptureStores()
	c.checkSiblingViews()
}

// stored reports that in leaves a value of type t somewhere that outlasts the function.
func (c *checker) stored(in *ir.Inst, t *ir.Type, where string) {
	d := c.errorf(diag.NonEscapingStored, in, "a non-escaping %s cannot be stored %s", typeName(t), where).
		Helpf("it must not outlive what it depends on, so keep it in a local variable, or store a copy of the data instead")
	c.explainOperands(d, in)
}

func (c *checker) erased(in *ir.Inst, t *ir.Type) {
	d := c.errorf(diag.NonEscapingStored, in, "a non-escaping %s cannot be kept in a value of type %s", typeName(t), typeName(in.Type)).
		Helpf("it converts to an interface type only as an argument, for a parameter that the function does not assign")
	c.explainOperands(d, in)
}

// isDefault reports a value that is made from nothing, as that of a variable with no initializer is.
func isDefault(x *ir.Inst) bool {
	switch x.Op {
	case ir.OpZero:
		return true
	case ir.OpConst:
		return x.Imm == 0
	case ir.OpCall:
		return len(x.Args) == 0
	case ir.OpMake:
		return !x.Type.Closure && !slices.ContainsFunc(x.Args, func(arg *ir.Inst) bool { return !isDefault(arg) })
	}
	return false
}

// checkCaptureStores keeps a lambda from leaving in a captured variable what depends on its own arguments.
// Its caller may be generic code, which knows nothing of that variable.
func (c *checker) checkCaptureStores() {
	hs := c.holders
	captures := map[*holder]bool{}
	for _, p := range hs.handedBack {
		for _, h := range hs.contents[p] {
			captures[h] = p.root.Op != ir.OpParam
		}
	}
	isArgument := func(root *ir.Inst) bool { return root.Op == ir.OpParam && root != c.f.Body.Params[0] }
	arguments := new(referent)
	for _, v := range hs.arguments {
		if isArgument(v.writer) {
			arguments.versions = append(arguments.versions, v)
		}
	}
	for _, s := range hs.sources {
		if isArgument(s.place.root) {
			arguments.versions = append(arguments.versions, s.versions...)
		}
	}
	for _, v := range dependents(arguments) {
		if captures[v.holder] && c.blame(v.writer) {
			c.errorf(diag.OutlivesSource, v.writer, "the captured '%s' would outlive the lambda's argument, which it depends on", v.holder.name).
				Helpf("an argument lasts only for the call; return the value, or copy the data")
		}
	}
}

// checkSiblingViews keeps a function from leaving in a parameter a view of that parameter's own storage,
// or of that of another inout one of its type. Its caller takes it that they depend only on what they did.
func (c *checker) checkSiblingViews() {
	for _, s := range c.holders.sources {
		source := s.place.top()
		i := slices.Index(c.f.Body.Params, source.root)
		if i < 0 || s.link != Views || !source.typ.NonEscaping || c.f.Sig.Params[i].Convention < ir.ByInOut {
			continue
		}
		for _, v := range dependents(&referent{versions: s.versions}) {
			if h := v.holder; h.def == nil && h != c.holders.result && h.typ == source.typ && c.blame(v.writer) {
				c.errorf(diag.OutlivesSource, v.writer, "'%s' would keep a view of %s, which its caller may change or move", h.name, quote(s.place)).
					Helpf("keep the owner in a variable of its own, outside the value that holds the view")
			}
		}
	}
}

// brokenDependence reports a read of h, or the end of the function if use is nil, after a change to what h depends on.
func (c *checker) brokenDependence(use *ir.Inst, h *holder, found cell) {
	if !c.blame(c.witness(found)) {
		return
	}
	b := c.holders.breachOf(h, c.witness(found))
	stored, made := b.version.trail(func(v *version) bool { return slices.Contains(v.sources, b.source) })
	subject, from := describeHolder(h, made), quote(b.source.place)
	var d *diag.Diagnostic
	switch {
	case b.kind != scopeEnded:
		d = c.errorf(diag.SourceChanged, b.by, "%s is %s while %s depends on it", quote(b.place), b.kind.verb(), subject).
			Helpf("finish with %s first, or make it again afterwards", subject)
	case h == c.holders.result:
		d = c.errorf(diag.OutlivesSource, stored.writer, "%s cannot leave the function, since it depends on %s", subject, from).
			Helpf("what a function hands back can depend only on its borrowed and 'inout' parameters")
	case b.place.top().label == "":
		d = c.errorf(diag.OutlivesSource, stored.writer, "%s outlives the temporary value that it depends on", subject).
			Helpf("a temporary dies at the end of its statement; keep it in a variable of its own")
	default:
		d = c.errorf(diag.OutlivesSource, stored.writer, "%s outlives %s, which it depends on", subject, from).
			Helpf("declare %s before %s, in the same scope or an outer one", quote(b.place.top()), subject)
	}
	d.Notef(made.writer.Span, "made here, depending on %s", from)
	if root := b.place.top(); b.kind == scopeEnded && root.label != "" {
		d.Notef(root.root.Span, "%s lives only to the end of its scope", quote(root))
	}
	switch {
	case use == nil && h == c.holders.result:
	case use == nil:
		d.Notef(c.f.Span, "the caller can use %s afterwards", subject)
	case use.Op == ir.OpDrop && c.endsScope(use):
		d.Notef(use.Args[0].Span, "%s is destroyed later, at the end of its scope", subject)
	case b.kind == scopeEnded:
		d.Notef(use.Span, "used here, afterwards")
	default:
		d.Notef(use.Span, "used here%s", c.later(b.by, use))
	}
}

// trail finds a version that v was made from and that is wanted. It returns that, and the last write on the way from there to v.
func (v *version) trail(wanted func(*version) bool) (stored, made *version) {
	lastWrite := map[*version]*version{v: nil}
	search([]*version{v}, func(at *version) (next []*version) {
		if made != nil {
			return nil
		}
		last := lastWrite[at]
		if last == nil && at.writer != nil {
			last = at
		}
		if wanted(at) {
			stored, made = last, at
		}
		for _, from := range at.from {
			if _, isSeen := lastWrite[from]; !isSeen {
				lastWrite[from], next = last, append(next, from)
			}
		}
		return next
	})
	return stored, made
}

// explainOperands adds a note on where each non-escaping operand of in was made, if it depends on a place that the function names.
func (c *checker) explainOperands(d *diag.Diagnostic, in *ir.Inst) {
	for _, x := range in.Args {
		h := c.holders.carriers[x.ID]
		if !x.Type.NonEscaping || h.only == nil {
			continue
		}
		if _, made := h.only.trail(func(v *version) bool { return len(v.sources) > 0 }); made != nil {
			d.Notef(made.writer.Span, "made here, depending on %s", quote(made.sources[0].place))
		}
	}
}

func describeHolder(h *holder, made *version) string {
	if h.name != "" {
		return "'" + h.name + "'"
	}
	if t := made.writer.Type; t.NonEscaping {
		return "a " + typeName(t)
	}
	return "a non-escaping value"
}

func typeName(t *ir.Type) string {
	switch {
	case t.Closure:
		return "'[&]' lambda"
	case t.Kind == ir.Array:
		return "array"
	}
	return "'" + t.Name + "'"
}

func (k changeKind) verb() string {
	return [...]string{
		scopeEnded: "destroyed", movedFrom: "moved", replaced: "replaced or destroyed", assigned: "assigned",
		passedInOut: "changed by a call", changedByLambda: "changed by a lambda",
	}[k]
}

// describeStorage says where a place that no holder answers for lies.
func describeStorage(p *ir.Inst) string {
	switch p = p.Outermost(); {
	case p.Op == ir.OpGlobal:
		return "in a global variable"
	case p.Op == ir.OpObject || p.Flags&ir.Building != 0:
		return "in a class object"
	}
	return "on the heap or through a pointer"
}
