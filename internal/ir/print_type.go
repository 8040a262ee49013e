package ir

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/scalar"
)

// String returns the type as the text form writes it.
func (t *Type) String() string {
	if t == nil {
		return "?"
	}
	switch t.Kind {
	case Scalar:
		return t.Scalar.String()
	case Vector:
		return fmt.Sprintf("vector<%s, %d>", t.Scalar, t.Len)
	case Lanes:
		return fmt.Sprintf("lanes<%s, %d>", t.Scalar, t.Len)
	case Matrix:
		return fmt.Sprintf("matrix<%s, %d, %d>", t.Scalar, t.Len, t.Elem.Len)
	case Array:
		return fmt.Sprintf("[%d%s%s]%s", t.Len, strideText(t), countText(t), t.Elem)
	case Struct, Union:
		return "$" + quoteName(t.Name)
	case Pointer:
		if text := wordAt(spaceNames[:], t.Space) + wordAt(rulesNames[:], t.Rules) + strideText(t); text != "" {
			return "*<" + text[1:] + ">" + t.Elem.String()
		}
		return "*" + t.Elem.String()
	case Handle:
		return handleText(t)
	case Function:
		return "(func" + signatureText(t.Sig, func(i int) string { return t.Sig.Params[i].Type.String() }) + ")"
	}
	return "void"
}

func signatureText(sig *Signature, param func(i int) string) string {
	text := "(" + joined(len(sig.Params), func(i int) string {
		return strings.TrimPrefix(conventionNames[sig.Params[i].Convention]+" "+param(i), " ")
	}) + ")"
	if sig.Result.Kind != Void {
		text += " -> " + sig.Result.String()
	}
	if sig.Throws != nil {
		text += " throws " + sig.Throws.String()
	}
	return text + wordIf(sig.Lends, "lends") + wordIf(sig.Fixed != 0, "fixed "+strconv.Itoa(sig.Fixed))
}

func definitionText(t *Type) string {
	text := "struct "
	if t.Kind == Union {
		text = "union "
	}
	text += t.String() + wordIf(t.Owned, "owned") + wordIf(t.HasDeinit, "deinit") + wordIf(t.Zeroable, "zeroable")
	text += wordIf(t.NonEscaping, "nonescaping") + wordIf(t.Closure, "closure")
	text += wordIf(t.Reference, "reference") + wordIf(t.Watched, "watched") + wordIf(t.Nullable, "nullable")
	text += wordIf(t.Explicit, "explicit") + wordIf(t.Block, "block") + hooksText(t)
	text += wordIf(t.Hooked, "hooked") + tangentText(t.Tangent) + cLayoutText(t.C)
	if len(t.Fields) == 0 {
		return text + " {}"
	}
	return text + " { " + joined(len(t.Fields), func(i int) string { return fieldText(&t.Fields[i]) }) + " }"
}

var orderNames = [...]string{RowMajor: "rowmajor", ColumnMajor: "columnmajor"}

func fieldText(f *Field) string {
	return quoteName(f.Name) + ": " + f.Type.String() + wordAt(orderNames[:], f.Order) +
		wordIf(f.HasOffset, "offset "+strconv.FormatInt(f.Offset, 10)) + wordIf(f.Unsized, "unsized") + wordIf(f.Same, "same") +
		decorationsText(f.Decorations)
}

func strideText(t *Type) string {
	return wordIf(t.Stride != 0, "stride "+strconv.FormatInt(t.Stride, 10))
}

// bindingText writes a struct's as `bind {A, _, B}`, and a handle's as `bind "name" TYPE SPACE decorate(...) contents C counter D`.
func bindingText(b *Binding) string {
	switch {
	case b == nil:
		return "_"
	case b.Type == nil:
		return "bind {" + joined(len(b.Fields), func(i int) string { return bindingText(b.Fields[i]) }) + "}"
	}
	return "bind " + strconv.Quote(b.Name) + " " + b.Type.String() + wordAt(spaceNames[:], b.Space) +
		decorationsText(b.Decorations) + wordAt(orderNames[:], b.Order) +
		wordIf(b.Contents != nil, "contents "+bindingText(b.Contents)) + wordIf(b.Counter != nil, "counter "+bindingText(b.Counter))
}

func hooksText(t *Type) string { return funcText("destroy", t.Destroy) + funcText("copy", t.Copy) }

func constantText(t *Type, c *Constant) string {
	if t.Kind == Scalar {
		return scalarText(t.Scalar, scalar.Bits(c.Bits))
	}
	return "{" + joined(min(len(c.Elems), t.Parts()), func(i int) string { return constantText(t.Part(i), &c.Elems[i]) }) + "}"
}

// scalarText writes a NaN as its bits in hexadecimal, to keep its sign and payload.
func scalarText(k scalar.Kind, bits scalar.Bits) string {
	switch {
	case k == scalar.Bool:
		return strconv.FormatBool(bits != 0)
	case k.IsSigned():
		return strconv.FormatInt(int64(bits), 10)
	case k.IsInteger():
		return strconv.FormatUint(uint64(bits), 10)
	case math.IsNaN(scalar.ToFloat(k, bits)):
		return "0x" + strconv.FormatUint(uint64(bits), 16)
	}
	return strconv.FormatFloat(scalar.ToFloat(k, bits), 'g', -1, max(k.Width(), 32))
}

func quoteName(name string) string {
	if name != "" && wordLength(name) == len(name) {
		return name
	}
	return strconv.Quote(name)
}

func wordIf(present bool, word string) string {
	if present {
		return " " + word
	}
	return ""
}

func joined(n int, item func(i int) string) string {
	var text strings.Builder
	for i := range n {
		if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(item(i))
	}
	return text.String()
}
