package ir

import "slices"

// maxNumbersSize bounds the bytes of a struct that IsNumbers.
const maxNumbersSize = 1024

// IsNumbers reports a scalar, a vector or matrix of a shape that every target has, or a plain struct of only those.
func (t *Type) IsNumbers() bool {
	switch t.Kind {
	case Struct:
		return t.Size() > 0 && t.Size() <= maxNumbersSize && !t.Owned &&
			!slices.ContainsFunc(t.Fields, func(f Field) bool { return !f.Type.IsNumbers() })
	case Vector:
		return t.Len > 1 && t.Len <= 4
	case Matrix:
		return t.Len > 1 && t.Len <= 4 && t.Scalar.IsFloat() && t.Elem.IsNumbers()
	}
	return t.Kind == Scalar
}
