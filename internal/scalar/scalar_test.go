package scalar

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func float(f float64) Bits { return FromFloat(Float, f) }

func TestEdgeCases(t *testing.T) {
	minInt, minLong, nan := Wrap(Int32, math.MinInt32), Wrap(Int64, math.MinInt64), float(math.NaN())
	for name, c := range map[string]struct{ got, want Bits }{
		"MIN / -1":             {Binary(Div, Int32, minInt, Wrap(Int32, -1)), minInt},
		"long MIN % -1":        {Binary(Rem, Int64, minLong, Wrap(Int64, -1)), 0},
		"x / 0":                {Binary(Div, Uint8, 7, 0), 0},
		"shift is masked":      {Binary(Shl, Int8, 1, 39), Wrap(Int8, -128)},
		"narrow shift":         {Binary(Shl, Uint16, 7, 16), 0},
		"signed shift":         {Binary(Shr, Int16, Wrap(Int16, -8), 1), Wrap(Int16, -4)},
		"unsigned order":       {Binary(Lt, Uint64, 1, math.MaxUint64), 1},
		"fmod":                 {Binary(Rem, Float, float(-7.5), float(2)), float(-1.5)},
		"NaN is unequal":       {Binary(Ne, Float, nan, nan), 1},
		"negative zero":        {Unary(Neg, Half, 0), 0x8000},
		"logical not":          {Unary(Not, Bool, 1), 0},
		"bitwise not":          {Unary(Not, Uint16, 1), 0xfffe},
		"saturates up":         {FromFloat(Int64, 0x1p63), math.MaxInt64},
		"saturates down":       {FromFloat(Int32, -1e30), minInt},
		"saturates at zero":    {FromFloat(Uint32, -3), 0},
		"saturates unsigned":   {FromFloat(Uint64, math.Inf(1)), math.MaxUint64},
		"NaN to int":           {Convert(Float, Int32, nan), 0},
		"NaN to bool":          {Convert(Float, Bool, nan), 1},
		"high bits to bool":    {Convert(Uint64, Bool, 1<<40), 1},
		"rounds once to half":  {FromFloat(Half, 1+0x1p-11+0x1p-40), 0x3c01},
		"half tie is even":     {FromFloat(Half, 1+0x1p-11), 0x3c00},
		"half overflows":       {FromFloat(Half, -1e300), 0xfc00},
		"rounds once to float": {Convert(Uint64, Float, 1<<63+1<<39+1), float(0x1p63 + 0x1p40)},
		"fma rounds once":      {Apply(Fma, Float, float(1+0x1p-12), float(1+0x1p-12), float(0x1p-80)), float(1 + 0x1p-11 + 0x1p-23)},
		"min skips NaN":        {Apply(Min, Float, float(2), nan), float(2)},
		"max skips NaN":        {Apply(Max, Float, nan, float(2)), float(2)},
		"round":                {Apply(Round, Float, float(-2.5)), float(-3)},
		"log10":                {Apply(Log10, Double, FromFloat(Double, 1000)), FromFloat(Double, 3)},
		"abs MIN":              {Apply(Abs, Int32, minInt), minInt},
		"countbits":            {Apply(CountBits, Int8, Wrap(Int8, -1)), 8},
		"reversebits":          {Apply(ReverseBits, Int16, 1), Wrap(Int16, math.MinInt16)},
		"leadingzeros":         {Apply(LeadingZeros, Uint32, 1), 31},
		"trailingzeros":        {Apply(TrailingZeros, Uint16, 0), 16},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %#x, want %#x", name, c.got, c.want)
		}
	}
}

func TestIntegersAgreeWithExactArithmetic(t *testing.T) {
	exact := map[Op]func(z, x, y *big.Int) *big.Int{
		Add: (*big.Int).Add, Sub: (*big.Int).Sub, Mul: (*big.Int).Mul, Div: (*big.Int).Quo, Rem: (*big.Int).Rem,
		And: (*big.Int).And, Or: (*big.Int).Or, Xor: (*big.Int).Xor,
	}
	random := rand.New(rand.NewPCG(1, 2))
	for k := Int8; k <= UintPtr; k++ {
		value := func(x Bits) *big.Int {
			if k.IsSigned() {
				return big.NewInt(int64(x))
			}
			return new(big.Int).SetUint64(uint64(x))
		}
		for range 300 {
			x, y := Reinterpret(k, random.Uint64()), Reinterpret(k, random.Uint64()>>random.IntN(64)|1)
			for op, apply := range exact {
				z := apply(new(big.Int), value(x), value(y))
				want := Reinterpret(k, z.And(z, new(big.Int).SetUint64(math.MaxUint64)).Uint64())
				if got := Binary(op, k, x, y); got != want {
					t.Fatalf("%s: %#x %s %#x = %#x, want %#x", k, x, op, y, got, want)
				}
			}
		}
	}
}

func TestEveryResultIsCanonical(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		k, to := Kind(random.IntN(KindCount)), Kind(random.IntN(KindCount))
		x, y := Reinterpret(k, random.Uint64()), Reinterpret(k, random.Uint64())
		check := func(what string, k Kind, result Bits) {
			if Reinterpret(k, uint64(result)) != result {
				t.Fatalf("%s of %#x and %#x gives %#x, which is no %s", what, x, y, result, k)
			}
		}
		op, m := Op(random.IntN(int(Shr)+1)), Math(random.IntN(MathCount))
		check(op.String(), k, Binary(op, k, x, y))
		check(m.String(), k, Apply(m, k, x, y, x))
		check("negation", k, Unary(Neg, k, x))
		check("conversion", to, Convert(k, to, x))
	}
}

func TestMathNames(t *testing.T) {
	for m := range Math(MathCount) {
		if found, ok := MathByName(m.String()); !ok || found != m {
			t.Errorf("%s is found as %s", m, found)
		}
	}
	if _, ok := MathByName("printf"); ok {
		t.Error("printf is taken for a math function")
	}
}
