package interp

import (
	"math"

	"github.com/slango-lang/slango/internal/cformat"
)

func (m *machine) printf(format string, args *operands) error {
	text, err := m.format(m.stdout.AvailableBuffer(), format, args)
	if err == nil {
		_, err = m.stdout.Write(text)
	}
	return err
}

func (m *machine) snprintf(buffer address, capacity int64, spec address, args *operands) (length int64, err error) {
	format, err := m.memory.text(spec, math.MaxInt)
	if err != nil {
		return 0, err
	}
	text, err := m.format(nil, string(format), args)
	if err != nil {
		return 0, err
	}
	out, err := m.memory.span(buffer, min(capacity, int64(len(text))+1), write)
	if len(out) > 0 {
		out[copy(out[:len(out)-1], text)] = 0
	}
	return int64(len(text)), err
}

func (m *machine) format(out []byte, format string, args *operands) ([]byte, error) {
	for piece := range cformat.Pieces(format) {
		if piece.Spec == nil {
			out = append(out, piece.Text...)
			continue
		}
		spec := piece.Spec.Resolve(args.int32)
		switch class := spec.Class(); {
		case class == cformat.Unknown || len(args.pending) == 0:
			return nil, faultf("the conversion '%s' is invalid or has no argument", piece.Text)
		case class == cformat.Float:
			out = spec.AppendFloat(out, math.Float64frombits(args.bits()))
		case class == cformat.Text:
			text, err := m.memory.text(args.address(), textLimit(spec))
			if err != nil {
				return nil, err
			}
			out = spec.AppendText(out, text)
		default:
			out = spec.AppendInteger(out, args.bits())
		}
	}
	return out, nil
}

// textLimit is how far %s may read: with a precision, the text needs no NUL.
func textLimit(spec cformat.Spec) int {
	if spec.Precision == cformat.Absent {
		return math.MaxInt
	}
	return spec.Precision
}
