package embedded

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Comparison reports the data of a Shader that has other bytes in the CPU program.
type Comparison struct {
	*Shader
	// Held returns how the CPU holds one of the host's types, or nil if its code has no use for that.
	Held func(*types.Type) *ir.Type
	// At is where the program uses the entry point.
	At   source.Span
	Sink *diag.Sink

	parameter Parameter
	seen      map[comparedKey]bool
	pointers  map[*types.Type]bool
}

type comparedKey struct {
	held *ir.Type
	t    *layout.Type
}

// A subject is what a message blames.
type subject struct {
	name string
	at   source.Span
}

func (p Parameter) subject() subject { return subject{p.Path.Name, p.Var.Annotations.Span} }

// Shared compares each type in the Used parameters that the CPU holds too.
func (c *Comparison) Shared() {
	for _, c.parameter = range c.Used {
		c.search(c.parameter.Type, c.parameter.subject(), true)
	}
}

func (c *Comparison) held(t *layout.Type) *ir.Type {
	if t.Source == nil {
		return nil
	}
	if own := c.Guest.HostType(t.Source); own != nil {
		return c.Held(own)
	}
	return nil
}

// firstVisit keeps a type that occurs many times from costing more than one.
func (c *Comparison) firstVisit(held *ir.Type, t *layout.Type) bool {
	if c.seen == nil {
		c.seen, c.pointers = map[comparedKey]bool{}, map[*types.Type]bool{}
	}
	seen := c.seen[comparedKey{held, t}]
	c.seen[comparedKey{held, t}] = true
	return !seen
}

// search looks for shared types in t. A matrix or array counts only if isLoose: in a struct that the CPU does not
// hold, it says nothing that the CPU has one of the same type.
func (c *Comparison) search(t *layout.Type, s subject, isLoose bool) {
	if isLoose && t.Kind != layout.Scalar || t.Kind == layout.Struct {
		if held := c.held(t); held != nil && t.Sizes.Has(layout.Bytes) {
			c.compare(held, t, s)
		}
	}
	if !c.firstVisit(nil, t) {
		return
	}
	switch t.Kind {
	case layout.Block:
		c.search(t.Element, s, true)
	case layout.Array:
		if t.Innermost().Kind == layout.Struct && isLoose {
			c.searchElements(t.Element, t.Stride, s)
		} else {
			c.search(t.Element, s, false)
		}
	case layout.Resource:
		if t.Element != nil {
			c.searchElements(t.Element, t.Stride, s)
		}
	case layout.Pointer:
		if !c.pointers[t.Stored] {
			c.pointers[t.Stored] = true
			if pointee, stride := layout.Pointee(c.Guest, t); pointee != nil {
				c.searchElements(pointee, stride, s)
			}
		}
	case layout.Struct:
		isBlock := c.parameter.Var.Decl != nil && c.parameter.Var.Decl.Is(types.Transparent) && t == c.parameter.Type.Element
		for _, v := range t.Members {
			c.search(v.Type, memberOf(t, v, s), isBlock)
		}
	}
}

func (c *Comparison) searchElements(t *layout.Type, stride int64, s subject) {
	if held := c.held(t); held != nil && t.Sizes.Has(layout.Bytes) {
		c.compareElements(held, t, stride, s)
	}
	c.search(t, s, false)
}

func memberOf(t *layout.Type, v *layout.Var, whole subject) subject {
	if v.Decl == nil || v.Decl.Is(types.Builtin) {
		return whole
	}
	return subject{t.Source.String() + "." + v.Name, cmp.Or(v.Annotations.Span, whole.at)}
}

// compare reports the first difference, and whether there was none.
func (c *Comparison) compare(held *ir.Type, t *layout.Type, s subject) bool {
	switch t.Kind {
	case layout.Scalar, layout.Vector, layout.Matrix:
		if held.IsNumeric() {
			return c.compareNumeric(held, t, s)
		}
		if held.Size() == t.Extent.Size { // a DescriptorHandle
			return true
		}
	case layout.Array:
		return t.Len == 0 || c.compareElements(held.Elem, t.Element, t.Stride, s)
	case layout.Struct:
		if held.Kind == ir.Struct && len(held.Fields) == len(t.Members) {
			return !c.firstVisit(held, t) || c.compareFields(held, t, s)
		}
	case layout.Pointer:
		if held.Kind == ir.Pointer {
			return true
		}
	default:
		if held.Size() == t.Extent.Size && t.Kind != layout.Interface {
			return true
		}
	}
	c.report(s, t, "'%s' is of type '%s', which the CPU and the shader hold in different ways", s.name, t.Source).
		Helpf("share plain data, and pass this apart from it")
	return false
}

func (c *Comparison) compareNumeric(held *ir.Type, t *layout.Type, s subject) bool {
	switch {
	case held.Scalar == scalar.Bool && t.Rules != shader.CRules:
		c.report(s, t, "'%s' holds a bool, which takes 1 byte on the CPU and 4 in the shader", s.name).Helpf("use a 'uint'")
	case t.Kind != layout.Matrix:
		return true
	case !t.RowMajor && held.Len > 1 && held.Elem.Len > 1:
		c.report(s, t, "'%s' is stored by rows on the CPU and by columns in the shader", s.name).Helpf("remove 'column_major'")
	case t.Extent.End != held.Size():
		c.report(s, t, "the second row of '%s' is at offset %d on the CPU and %d in the shader", s.name, held.Elem.Size(), t.Stride).
			Helpf("use a matrix of four columns%s", c.orRules(t))
	default:
		return true
	}
	return false
}

func (c *Comparison) compareElements(held *ir.Type, t *layout.Type, stride int64, s subject) bool {
	if !c.compare(held, t, s) {
		return false
	}
	if held.Size() == stride {
		return true
	}
	d := c.report(s, t, "the second element of '%s' is at offset %d on the CPU and %d in the shader", s.name, held.Size(), stride)
	switch {
	case stride < held.Size():
		d.Helpf("end '%s' with fields of padding that make it %d bytes", t.Source, held.Size())
	case t.Kind == layout.Struct:
		d.Helpf("end '%s' with %s%s", t.Source, padding(stride-held.Size()), c.orRules(t))
	default:
		d.Helpf("use elements of %d bytes%s", stride, c.orRules(t))
	}
	return false
}

func (c *Comparison) compareFields(held *ir.Type, t *layout.Type, whole subject) bool {
	for i, v := range t.Members {
		s, own, theirs := memberOf(t, v, whole), held.Offset(i), v.Offsets.Of(layout.Bytes)
		if own != theirs && v.Type.Sizes.Has(layout.Bytes) {
			if part := held.Part(i); part.IsNumeric() && part.Scalar == scalar.Bool && !c.compare(part, v.Type, s) {
				return false // padding would not help
			}
			d := c.report(s, t, "'%s' is at offset %d on the CPU and %d in the shader", s.name, own, theirs)
			if own < theirs {
				d.Helpf("put %s before it%s", padding(theirs-own), c.orRules(t))
			} else {
				d.Helpf("end the struct before it with fields of padding, so that this starts at offset %d", own)
			}
			return false
		}
		if !c.compare(held.Part(i), v.Type, s) {
			return false
		}
	}
	return true
}

// padding suggests fields that take n bytes and no alignment, which an array might.
func padding(n int64) string {
	const word, mostSpelled = 4, 3
	if n%word != 0 || n > mostSpelled*word {
		return fmt.Sprintf("%d bytes of padding", n)
	}
	return fmt.Sprintf("%d bytes of padding ('uint %s;')", n, strings.Join([]string{"pad0", "pad1", "pad2"}[:n/word], ", "))
}

// orRules offers the way out that needs no change of the type.
func (c *Comparison) orRules(t *layout.Type) string {
	if t.Rules != shader.Std140 && t.Rules != shader.Std430 {
		return ""
	}
	return ", or give the buffer's type the argument 'ScalarDataLayout' and enable Vulkan's scalarBlockLayout"
}

func (c *Comparison) report(s subject, t *layout.Type, format string, args ...any) *diag.Diagnostic {
	rules := [...]string{
		shader.Std140: "std140", shader.Std430: "std430", shader.ScalarRules: "scalar", shader.CRules: "C",
		shader.D3DConstantRules: "Direct3D", shader.D3DStructuredRules: "Direct3D",
	}[t.Rules]
	d := c.Sink.Errorf(diag.SharedLayoutMismatch, s.at, format, args...)
	if p := c.parameter.subject(); p.at != s.at && rules != "" {
		d.Notef(p.at, "the shader reaches it through '%s', by the %s rules", p.name, rules)
	}
	return d.Notef(c.At, "the program uses '%s' here", c.Layout.EntryPoints[0].Func.Decl.Name)
}
