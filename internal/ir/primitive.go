package ir

import (
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// primitiveType is a type in the table of primitives, which belongs to no module.
type primitiveType uint8

const (
	noResult primitiveType = iota
	bytesType
	int32Type
	int64Type
	uint64Type
	doubleType
)

type primitiveEntry struct {
	name   string
	params []primitiveType
	result primitiveType
}

var primitives = [primitiveCount]primitiveEntry{
	Allocate:    {"allocate", []primitiveType{int64Type}, bytesType},
	Reallocate:  {"reallocate", []primitiveType{bytesType, int64Type}, bytesType},
	Deallocate:  {"deallocate", []primitiveType{bytesType}, noResult},
	MoveBytes:   {"moveBytes", []primitiveType{bytesType, bytesType, int64Type}, noResult},
	Write:       {"write", []primitiveType{int32Type, bytesType, int64Type}, noResult},
	FormatInt:   {"formatInt", []primitiveType{bytesType, int64Type, bytesType, int64Type}, int64Type},
	FormatUint:  {"formatUint", []primitiveType{bytesType, int64Type, bytesType, uint64Type}, int64Type},
	FormatFloat: {"formatFloat", []primitiveType{bytesType, int64Type, bytesType, doubleType}, int64Type},
	Abort:       {"abort", []primitiveType{bytesType}, noResult},
}

// PrimitiveByName finds the primitive that String names.
func PrimitiveByName(name string) (Primitive, bool) {
	i := slices.IndexFunc(primitives[:], func(e primitiveEntry) bool { return e.name == name })
	return Primitive(max(i, 0)), i >= 0
}

// String returns the primitive's name in the core module and in the text form.
func (p Primitive) String() string { return primitives[p].name }

// Signature returns the primitive's type.
func (p Primitive) Signature(ts *Types) *Signature {
	sig := &Signature{Result: primitives[p].result.in(ts)}
	for _, t := range primitives[p].params {
		sig.Params = append(sig.Params, Param{Type: t.in(ts)})
	}
	return sig
}

func (t primitiveType) in(ts *Types) *Type {
	switch t {
	case bytesType:
		return ts.Bytes()
	case int32Type:
		return ts.Scalar(scalar.Int32)
	case int64Type:
		return ts.Scalar(scalar.Int64)
	case uint64Type:
		return ts.Scalar(scalar.Uint64)
	case doubleType:
		return ts.Scalar(scalar.Double)
	}
	return ts.Void()
}
