package typed

import (
	"slices"

	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Shaders is a checked program with what shaders add to one.
type Shaders interface {
	Program
	Derivatives
	// Options are those that the program was checked for.
	Options() *shader.Options
	// EntryPoints lists those that the options ask for.
	EntryPoints() []*EntryPoint
	// Conformances resolves those of the options, and then lists those of exported structs.
	Conformances() []Conformance
	// HashedStrings lists the distinct string literals in the user's code.
	HashedStrings() []string
	// Annotations returns what is written on a declaration, with its generic arguments substituted.
	Annotations(d types.Ref) *Annotations
	// ParamAnnotations returns the same for each Param of a callable's Signature.
	ParamAnnotations(callable types.Ref) []*Annotations
}

// EntryPoint is a function, with concrete generic arguments, that is compiled for a stage.
type EntryPoint struct {
	Func  types.Ref
	Stage shader.Stage
}

// PatchConstants returns a hull shader's patch constant function, as if it were an entry point; or nil.
func (e *EntryPoint) PatchConstants(p Shaders) *EntryPoint {
	stated := p.Annotations(e.Func).Attribute("patchconstantfunc")
	if e.Stage != shader.Hull || stated == nil || len(stated.Args) == 0 || stated.Args[0].Kind != RefArgument {
		return nil
	}
	return &EntryPoint{Func: stated.Args[0].Ref, Stage: e.Stage}
}

// Conformance is a type that the host may store in a value of an interface type, under ID if HasID.
type Conformance struct {
	Type, Interface *types.Type
	ID              uint32
	HasID           bool
}

// Annotations are the modifiers, attributes and semantics of a declaration. A function's semantics are its result's.
type Annotations struct {
	// Span is that of the name.
	Span source.Span
	// Modifiers include those written in the type, such as row_major and unorm: in an alias that names it, or on
	// the element of an array or a resource.
	Modifiers []string
	// Attributes have one spelling each: "vk::binding" also for layout(binding=...), and "numthreads" for NumThreads.
	Attributes []Attribute
	// Semantics are as written. The Args of register and packoffset have only Text: "t3", "space1", "c2.y".
	Semantics []Attribute
}

// Attribute is a name with arguments.
type Attribute struct {
	Name string
	Args []Argument
	Span source.Span
	// Decl is the struct that declares a user's own attribute.
	Decl *types.Decl
}

// Argument is a value known at compile time, or a name.
type Argument struct {
	Kind  ArgumentKind
	Int   int64
	Float float64
	Text  string
	Ref   types.Ref
	Span  source.Span
}

// ArgumentKind says which field of an Argument holds it.
type ArgumentKind uint8

// The kinds of argument. A reference is to a function or a specialization constant.
const (
	IntArgument ArgumentKind = iota
	FloatArgument
	TextArgument
	RefArgument
)

// Has reports a modifier.
func (a *Annotations) Has(modifier string) bool { return slices.Contains(a.Modifiers, modifier) }

// Attribute returns the first of that name, or nil.
func (a *Annotations) Attribute(name string) *Attribute {
	for i := range a.Attributes {
		if a.Attributes[i].Name == name {
			return &a.Attributes[i]
		}
	}
	return nil
}
