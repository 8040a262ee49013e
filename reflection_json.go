package slango

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/jsonout"
	"github.com/slango-lang/slango/internal/source"
)

// maxJSONSize is needed since the schema spells a type out at each use, so that nesting can double the text at each level.
const maxJSONSize = 256 << 20

// JSON returns the text of slangc's -reflection-json, in version 1.1 of its schema. It fails only if that is over 256 MiB.
func (r *Reflection) JSON() ([]byte, error) {
	var w jsonWriter
	w.Object("")
	w.Text("version", "1.1")
	w.variables("parameters", r.Globals.Parameters)
	w.scope("globalScope", &r.Globals)
	if len(r.EntryPoints) > 0 {
		w.List("entryPoints")
		for i := range r.EntryPoints {
			w.entryPoint(&r.EntryPoints[i], r.Globals.Parameters)
		}
		w.End()
	}
	if w.culprit != nil {
		var sink diag.Sink
		sink.Errorf(diag.LimitExceeded, w.culprit.at, "with '%s' the reflection is larger than %d MiB as JSON", w.culprit.Name, maxJSONSize>>20)
		return nil, &Error{Report: newReport(&sink, cmp.Or(r.files, &source.Set{}))}
	}
	open := interfacesIn(r.Globals.Parameters)
	for i := range r.EntryPoints {
		open += interfacesIn(r.EntryPoints[i].Parameters)
	}
	if open > 0 {
		w.List("typeParams")
		for range open {
			w.Row("")
			w.Text("name", "")
			w.List("constraints")
			w.End()
			w.End()
		}
		w.End()
	}
	if len(r.HashedStrings) > 0 {
		w.Object("hashedStrings")
		for _, s := range r.HashedStrings {
			w.Int(s.Text, int64(s.Hash))
		}
		w.End()
	}
	w.Int("bindlessSpaceIndex", int64(r.BindlessSpace))
	w.End()
	return w.Bytes(), nil
}

// interfacesIn counts the values of interface types outside structured buffers. The schema has a nameless type parameter for each.
func interfacesIn(list []*Variable) (n int) {
	for _, v := range list {
		t := v.Type
		for t.Element != nil && t.Kind != ResourceType {
			t = t.Element
		}
		if n += interfacesIn(t.Fields); t.Kind == InterfaceType {
			n++
		}
	}
	return n
}

type jsonWriter struct {
	jsonout.Writer
	culprit *Variable // the parameter with which the text passed maxJSONSize
}

// The schema leaves out most of what is empty, false or zero.

func (w *jsonWriter) textIfAny(key, text string) {
	if text != "" {
		w.Text(key, text)
	}
}

func (w *jsonWriter) intIfAny(key string, n int64) {
	if n != 0 {
		w.Int(key, n)
	}
}

func (w *jsonWriter) flag(key string, set bool) {
	if set {
		w.Bool(key, true)
	}
}

func (w *jsonWriter) count(key string, n int64) {
	if n == Unbounded {
		w.Text(key, "unbounded")
	} else {
		w.Int(key, n)
	}
}

func (w *jsonWriter) scope(key string, s *Scope) {
	w.Object(key)
	if s.Buffer == nil {
		w.Text("kind", "none")
	} else {
		w.Text("kind", "constantBuffer")
		w.bindings(&Variable{Bindings: []Binding{*s.Buffer}}, &EntryPointLayout{})
	}
	w.variables("parameters", s.Parameters)
	w.End()
}

func (w *jsonWriter) entryPoint(e *EntryPointLayout, globals []*Variable) {
	w.Object("")
	w.Text("name", e.Name)
	if !e.Stage.IsRayTracing() {
		w.Text("stage", e.Stage.String())
	}
	if w.scope("scope", &e.Scope); len(e.Parameters) > 0 {
		w.variables("parameters", e.Parameters)
	}
	if w.flag("usesAnySampleRateInput", e.PerSample); e.Result != nil {
		w.variable("result", e.Result)
	}
	if e.Stage == Compute {
		w.RowOfItems("threadGroupSize")
		for _, size := range e.ThreadGroupSize {
			w.Int("", int64(size))
		}
		w.End()
	}
	w.List("bindings")
	for _, v := range globals {
		if w.Len() > maxJSONSize {
			w.culprit = cmp.Or(w.culprit, v)
			break
		}
		w.Object("")
		w.Text("name", v.Name)
		w.placement(v, e)
		w.End()
	}
	w.End()
	w.attributes(e.Attributes)
	w.End()
}

func (w *jsonWriter) variables(key string, list []*Variable) {
	w.List(key)
	for i := 0; i < len(list) && w.culprit == nil; i++ {
		if w.variable("", list[i]); w.Len() > maxJSONSize {
			w.culprit = list[i] // in place of a field inside it
		}
	}
	w.End()
}

func (w *jsonWriter) variable(key string, v *Variable) {
	if w.Len() > maxJSONSize {
		return
	}
	w.Object(key)
	w.textIfAny("name", v.Name)
	w.flag("shared", v.Shared)
	w.attributes(v.Attributes)
	if w.placement(v, &EntryPointLayout{}); v.Type != nil {
		w.typ("type", v.Type)
	}
	w.End()
}

// placement writes where v lies, and whether an entry point uses it if that is known.
func (w *jsonWriter) placement(v *Variable, user *EntryPointLayout) {
	w.textIfAny("stage", v.Stage.String())
	w.bindings(v, user)
	w.textIfAny("semanticName", v.Semantic)
	w.intIfAny("semanticIndex", int64(v.SemanticIndex))
	w.textIfAny("format", v.Format)
}

func (w *jsonWriter) bindings(v *Variable, user *EntryPointLayout) {
	key := "binding"
	if len(v.Bindings) > 1 {
		key = ""
		w.List("bindings")
		defer w.End()
	}
	for _, b := range v.Bindings {
		w.Row(key)
		w.Text("kind", string(b.Kind))
		if b.Kind == UniformBinding {
			w.count("offset", b.Index)
			w.count("size", b.Count)
			w.Int("elementStride", strideOf(v.Type))
		} else {
			w.intIfAny("space", b.Space)
			if w.count("index", b.Index); b.Count != 1 {
				w.count("count", b.Count)
			}
		}
		switch used, known := user.Uses(b); {
		case used:
			w.Int("used", 1)
		case known:
			w.Int("used", 0)
		}
		w.End()
	}
}

func strideOf(t *Type) int64 {
	if t == nil {
		return 0
	}
	return t.Stride
}

func (w *jsonWriter) typ(key string, t *Type) {
	w.Object(key)
	w.Text("kind", string(t.Kind))
	element := "elementType"
	switch t.Kind {
	case ScalarType:
		w.Text("scalarType", t.Scalar)
	case VectorType, ArrayType:
		w.Int("elementCount", t.Len)
	case MatrixType:
		w.Int("rowCount", int64(t.Rows))
		w.Int("columnCount", int64(t.Columns))
	case PointerType:
		w.Text("valueType", t.Name)
	case StructType:
		w.textIfAny("name", t.Name)
		w.variables("fields", t.Fields)
		w.attributes(t.Attributes)
	case ResourceType:
		element = "resultType"
		w.Text("baseShape", t.Shape)
		w.flag("array", t.Arrayed)
		w.flag("multisample", t.Multisampled)
		w.flag("feedback", t.Access == "feedback")
		w.flag("combined", t.Combined)
		w.textIfAny("access", t.Access)
	default:
		w.textIfAny("name", t.Name)
	}
	if t.Element != nil {
		w.typ(element, t.Element)
	}
	if t.Kind == ArrayType && slices.ContainsFunc(t.Sizes, func(s Size) bool { return s.Kind == UniformBinding }) {
		w.Int("uniformStride", t.Stride)
	}
	if t.Container != nil {
		w.variable("containerVarLayout", t.Container)
		w.variable("elementVarLayout", t.Contents)
	}
	if t.Sizes != nil {
		w.sizes(t)
	}
	w.End()
}

func (w *jsonWriter) sizes(t *Type) {
	w.List("sizes")
	for _, size := range t.Sizes {
		w.Row("")
		w.Text("kind", string(size.Kind))
		if w.count("value", size.Count); size.Kind == UniformBinding {
			w.Int("alignment", t.Alignment)
		}
		w.End()
	}
	w.End()
}

func (w *jsonWriter) attributes(list []Attribute) {
	if len(list) == 0 {
		return
	}
	w.List("userAttribs")
	for _, a := range list {
		w.Row("")
		w.Text("name", a.Name)
		w.List("arguments")
		for _, arg := range a.Arguments {
			switch arg.Kind {
			case IntArgument:
				w.Int("", arg.Int)
			case FloatArgument:
				w.Float("", arg.Float)
			case TextArgument:
				w.Text("", arg.Text)
			}
		}
		w.End()
		w.End()
	}
	w.End()
}
