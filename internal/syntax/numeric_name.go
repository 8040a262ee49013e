package syntax

import "github.com/slango-lang/slango/internal/scalar"

// NumericName is a name such as uint, half3 or float4x4, taken apart. A scalar has no Rows, and a vector no Columns.
type NumericName struct {
	Scalar        scalar.Kind
	Rows, Columns int
}

// ParseNumericName gives false for a name that spells no scalar, vector or matrix.
func ParseNumericName(name string) (n NumericName, ok bool) {
	size := func(fromEnd int) int {
		if i := len(name) - fromEnd; i > 0 && name[i] >= '1' && name[i] <= '4' {
			return int(name[i] - '0')
		}
		return 0
	}
	switch last := size(1); {
	case last == 0:
	case size(3) != 0 && name[len(name)-2] == 'x':
		n.Rows, n.Columns = size(3), last
		name = name[:len(name)-3]
	default:
		n.Rows, name = last, name[:len(name)-1]
	}
	n.Scalar, ok = scalarNamed(name)
	return n, ok
}

func isNumericTypeName(name string) bool {
	_, ok := ParseNumericName(name)
	return ok
}

func scalarNamed(name string) (scalar.Kind, bool) {
	switch name {
	case "int32_t":
		return scalar.Int32, true
	case "uint32_t":
		return scalar.Uint32, true
	case "float16_t":
		return scalar.Half, true
	case "float32_t":
		return scalar.Float, true
	case "float64_t":
		return scalar.Double, true
	}
	for kind := range scalar.Kind(scalar.KindCount) {
		if kind.String() == name {
			return kind, true
		}
	}
	return 0, false
}
