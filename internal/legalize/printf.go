package legalize

import (
	"strings"

	"github.com/slango-lang/slango/internal/cformat"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// LowerPrintf makes each Printf one whose behaviour C defines. The verb says how to show an operand and
// the operand's type how wide it is, so %d prints an int64_t whole and a float truncated. A vector or
// matrix prints each element by the same conversion, with commas between. Spare operands are dropped.
//
//	printf "%d %f" %long, %pair      printf "%lld %f, %f" %long, %x, %y
func LowerPrintf(m *ir.Module, sink *diag.Sink) {
	Rewrite(m, func(b *ir.Builder, in *ir.Inst) *ir.Inst {
		if in.Op != ir.OpPrintf {
			return in
		}
		p := printfCall{b: b, sink: sink, pending: in.Args}
		for piece := range cformat.Pieces(in.Text()) {
			if piece.Spec == nil {
				p.format.WriteString(strings.ReplaceAll(piece.Text, "%", "%%"))
			} else if !p.conversion(piece) {
				return nil
			}
		}
		in.SetText(p.format.String())
		in.Args = p.args
		return in
	}, ir.OpPrintf)
}

// printfCall is one call as it is rewritten.
type printfCall struct {
	b       *ir.Builder
	sink    *diag.Sink
	pending []*ir.Inst // the operands that no conversion has taken yet

	format strings.Builder
	args   []*ir.Inst
}

// conversion rewrites one conversion, or reports an error and returns false.
func (p *printfCall) conversion(piece cformat.Piece) bool {
	if !p.checkSpec(piece) {
		return false
	}
	var stars []*ir.Inst
	for _, count := range [...]int{piece.Spec.Width, piece.Spec.Precision} {
		if count != cformat.Star {
			continue
		}
		x := p.operand(piece, "an integer for its '*'", (*ir.Type).IsInteger)
		if x == nil {
			return false
		}
		stars = append(stars, p.convert(scalar.Int32, x))
	}
	wanted, accepts := operandsOf(piece.Spec.Class())
	x := p.operand(piece, wanted, accepts)
	if x == nil {
		return false
	}
	spec, separator := defined(*piece.Spec), ""
	if piece.Spec.Precision == cformat.Star && spec.Precision != cformat.Star {
		stars = stars[:len(stars)-1]
	}
	EachScalar(p.b, x, func(element *ir.Inst) {
		operand, exact := p.promote(spec, element), spec
		if exact.Length = ""; operand.Type.IsInteger() && operand.Type.Scalar.Width() == 64 {
			exact.Length = "ll"
		}
		p.format.WriteString(separator + exact.String())
		p.args = append(append(p.args, stars...), operand)
		separator = ", "
	})
	return true
}

func (p *printfCall) checkSpec(piece cformat.Piece) bool {
	switch spec, at := piece.Spec, p.b.Span; {
	case spec.Verb == 'n':
		p.sink.Errorf(diag.InvalidFormat, at, "printf does not allow '%s', which writes to memory", piece.Text)
	case spec.Class() == cformat.Unknown:
		p.sink.Errorf(diag.InvalidFormat, at, "'%s' is not a conversion that printf knows", strings.TrimSpace(strings.ToValidUTF8(piece.Text, ""))).
			Helpf("write '%%%%' to print a percent sign")
	case max(spec.Width, spec.Precision) >= cformat.MaxWidth:
		p.sink.Errorf(diag.LimitExceeded, at, "the width and precision in '%s' must be below %d", piece.Text, cformat.MaxWidth)
	default:
		return true
	}
	return false
}

// operand takes the next operand, or reports an error and returns nil.
func (p *printfCall) operand(piece cformat.Piece, wanted string, accepts func(*ir.Type) bool) *ir.Inst {
	if len(p.pending) == 0 {
		p.sink.Errorf(diag.MissingFormatArgument, p.b.Span, "too few arguments for the format: none is left for '%s'", piece.Text)
		return nil
	}
	x := p.pending[0]
	p.pending = p.pending[1:]
	if !accepts(x.Type) {
		p.sink.Errorf(diag.UnprintableArgument, p.b.Span, "'%s' needs %s, but its argument is %s", piece.Text, wanted, describe(x.Type))
		return nil
	}
	return x
}

func operandsOf(class cformat.Class) (description string, accepts func(*ir.Type) bool) {
	isAddress := func(t *ir.Type) bool { return t.Kind == ir.Pointer || t.IsInteger() }
	switch class {
	case cformat.Text:
		return "a string", isText
	case cformat.Pointer:
		return "a pointer", isAddress
	case cformat.Signed, cformat.Unsigned:
		return "a number", func(t *ir.Type) bool { return t.IsNumeric() || t.Kind == ir.Pointer }
	}
	return "a number", (*ir.Type).IsNumeric
}

func isText(t *ir.Type) bool {
	return t.Kind == ir.Pointer && (t.Elem.Is(scalar.Uint8) || t.Elem.Is(scalar.Int8))
}

// describe names a type for users, who do not know the IR's spelling.
func describe(t *ir.Type) string {
	switch {
	case isText(t):
		return "a string"
	case t.Kind == ir.Pointer:
		return "a pointer"
	case t.Kind == ir.Array:
		return "an array"
	case t.Kind == ir.Function:
		return "a function"
	case t.IsNumeric():
		return "of type '" + t.String() + "'"
	}
	return "of type '" + t.Name + "'"
}

// defined drops the flags and the precision that C leaves undefined, or ignores, for the verb.
func defined(s cformat.Spec) cformat.Spec {
	switch class := s.Class(); {
	case class == cformat.Signed:
		s.Flags &^= cformat.Alternate
	case s.Verb == 'u':
		s.Flags &= cformat.Left | cformat.ZeroPad
	case class == cformat.Unsigned:
		s.Flags &^= cformat.Plus | cformat.Space
	case class == cformat.Text:
		s.Flags &= cformat.Left
	case class != cformat.Float:
		s.Flags, s.Precision = s.Flags&cformat.Left, cformat.Absent
	}
	return s
}

// promote converts a scalar or pointer to exactly what C expects for the verb.
func (p *printfCall) promote(s cformat.Spec, x *ir.Inst) *ir.Inst {
	switch s.Class() {
	case cformat.Float:
		return p.convert(scalar.Double, x)
	case cformat.Char:
		return p.convert(scalar.Int32, x)
	case cformat.Text:
		return p.nonNull(p.b.Convert(p.b.Types.Bytes(), x))
	case cformat.Pointer:
		if x.Type.Kind == ir.Pointer {
			return x
		}
		return p.b.Emit(ir.OpConvert, p.b.Types.Bytes(), p.convert(scalar.Uint64, x))
	}
	return p.promoteInteger(s, x)
}

func (p *printfCall) promoteInteger(s cformat.Spec, x *ir.Inst) *ir.Inst {
	byBytes := [...]scalar.Kind{1: scalar.Uint8, 2: scalar.Uint16, 4: scalar.Uint32, 8: scalar.Uint64}
	if s.Class() == cformat.Signed {
		byBytes = [...]scalar.Kind{1: scalar.Int8, 2: scalar.Int16, 4: scalar.Int32, 8: scalar.Int64}
	}
	if x.Type.Kind == ir.Pointer || x.Type.Scalar.IsFloat() {
		x = p.convert(scalar.Int64, x)
	}
	size := int64(s.IntegerWidth() / 8)
	if size < 4 { // h and hh ask for the low bits
		x = p.convert(byBytes[size], x)
	}
	return p.convert(byBytes[max(size, x.Type.Size(), 4)], x)
}

func (p *printfCall) nonNull(text *ir.Inst) *ir.Inst {
	if text.Op == ir.OpString {
		return text
	}
	return p.b.Select(p.b.Binary(scalar.Eq, text, p.b.Zero(text.Type)), p.b.String("(null)"), text)
}

func (p *printfCall) convert(k scalar.Kind, x *ir.Inst) *ir.Inst {
	return p.b.Convert(p.b.Types.Scalar(k), x)
}
