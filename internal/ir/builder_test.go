package ir

import (
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

func beginFunction() (*Module, *Builder, *Inst) {
	m := &Module{}
	b, integer := NewBuilder(m, nil), m.Types.Scalar(scalar.Int32)
	return m, b, b.Begin(m.NewFunc("f", &Signature{Params: []Param{{Type: integer}}, Result: integer}, source.Span{}))[0]
}

func TestFolding(t *testing.T) {
	m, b, x := beginFunction()
	n := func(v int64) *Inst { return b.Int(scalar.Int32, v) }
	pair, float := m.Types.Vector(scalar.Int32, 2), m.Types.Scalar(scalar.Float)
	matrix := b.Convert(m.Types.Matrix(scalar.Int8, 2, 2), b.Splat(m.Types.Matrix(scalar.Int32, 2, 2), n(257)))
	for name, c := range map[string]struct {
		got  *Inst
		want scalar.Bits
	}{
		"binary":           {b.Binary(scalar.Mul, n(6), b.Unary(scalar.Neg, n(-7))), 42},
		"math":             {b.Math(scalar.Max, n(6), n(7)), 7},
		"select":           {b.Select(b.Binary(scalar.Lt, n(1), n(2)), n(3), x), 3},
		"casts":            {b.Bitcast(x.Type, b.Convert(float, n(1))), 0x3f800000},
		"extract of make":  {b.Extract(b.Make(pair, x, n(5)), 1), 5},
		"extract of zero":  {b.Extract(b.Zero(pair), 1), 0},
		"extract of splat": {b.Extract(b.Extract(matrix, 1), 0), 1},
	} {
		if bits, ok := c.got.Bits(); !ok || bits != c.want {
			t.Errorf("%s: got %s %d, want the constant %d", name, c.got.Op, bits, c.want)
		}
	}
	if b.Binary(scalar.Rem, n(1), n(0)).Op != OpBinary {
		t.Error("a division by zero was folded, and will not trap")
	}
	if b.Math(scalar.Sin, b.Int(scalar.Float, 1)).Op != OpMath {
		t.Error("an inexact function was folded")
	}
	b.Return(x)
	if err := Verify(m); err != nil {
		t.Error(err)
	}
}

func TestRewriteAndClone(t *testing.T) {
	m, b, x := beginFunction()
	loop := b.Loop([]*Inst{b.Unary(scalar.Not, x)}, x.Type)
	b.In(loop.Regions()[0], func() { b.Exit(loop, b.Binary(scalar.Add, x, b.Region.Params[0])) })
	cloner := NewCloner(b)
	cloner.Map(x, loop.Results()[0])
	cloner.Insts([]*Inst{loop})
	b.Return(cloner.Value(loop.Results()[0]))
	b.Rewrite(b.Func, func(in *Inst) *Inst {
		if in.Op == OpUnary {
			return b.Binary(scalar.Xor, in.Args[0], b.Int(scalar.Int32, -1))
		}
		return in
	})
	checkText(t, m, `func @f(%0: int) -> int {
  %1: int = const -1
  %2: int = xor %0, %1
  %3: int = loop ^0 %2 (%4: int) {
    %5: int = add %0, %4
    exit ^0 %5
  }
  %6: int = loop ^1 %2 (%7: int) {
    %8: int = add %3, %7
    exit ^1 %8
  }
  return %6
}
`)
}

func TestLayout(t *testing.T) {
	const types = `struct $Empty {}
		struct $Padded { a: bool, b: double, c: half }
		struct $Hollow { a: int8_t, b: [0]int, c: $Empty }
		union $Wide { a: int8_t, b: $Padded }
		union $Narrow { a: int8_t }
		struct $Self { a: [2]$Self }
		global @g: `
	for text, want := range map[string][]int64{ // size, alignment, offsets
		"$Empty":                          {0, 1},
		"$Padded":                         {24, 8, 0, 8, 16},
		"$Hollow":                         {4, 4, 0, 4, 4},
		"$Wide":                           {32, 8, 8, 8},
		"$Narrow":                         {8, 4, 4},
		"$Self":                           {MaxSize, 1, 0},
		"matrix<half, 2, 3>":              {12, 2, 0, 6},
		"[2][2000000000][2000000000]*int": {MaxSize, 8, 0, MaxSize},
	} {
		typ := mustParse(t, types+text).Globals[0].Type
		got := []int64{typ.Size(), typ.Align()}
		for i := range typ.Parts() {
			got = append(got, typ.Offset(i))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestLayoutFollowsAGrowingUnion(t *testing.T) {
	var ts Types
	union := ts.NewNamed(Union, "U")
	array := ts.Array(union, 2)
	before := array.Size()
	union.Fields = append(union.Fields, Field{Name: "p", Type: ts.Bytes()})
	ts.ForgetLayouts()
	if before != 8 || array.Size() != 32 {
		t.Errorf("got sizes %d and %d, want 8 and 32", before, array.Size())
	}
}

func BenchmarkBuilder(bench *testing.B) {
	bench.ReportAllocs()
	for bench.Loop() {
		_, b, x := beginFunction()
		for range 1000 {
			x = b.Binary(scalar.Add, x, x)
		}
	}
}
