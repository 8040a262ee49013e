package simd

import (
	"fmt"
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// access fits what the expander has left, and returns the registers that it loads.
func (f *fitter) access(a access) []*ir.Inst {
	switch {
	case a.offsets == nil:
		return f.consecutive(a)
	case f.interleaves(a):
		return f.interleaved(a)
	case !ir.IsAllOn(a.mask) || f.isTerse && !a.isDense():
		return f.hardwareGather(a)
	case a.typ.Kind == ir.Array:
		return f.records(a)
	}
	return f.eachLane(a)
}

// at is the C for an address some bytes past operand 0.
func at(offset int64) string { return "((u8 *)$0 + " + strconv.FormatInt(offset, 10) + ")" }

// load and store go through the vector type, since gcc copies in pieces of 16 bytes what memcpy is given.
func (f *fitter) load(t *ir.Type, pointer *ir.Inst, offset int64) *ir.Inst {
	return f.op(t, "*($t_any *)"+at(offset), pointer)
}

func (f *fitter) store(pointer *ir.Inst, offset int64, x *ir.Inst) *ir.Inst {
	return f.op(f.b.Types.Void(), "*($T1_any *)"+at(offset)+" = $1", pointer, x)
}

func (f *fitter) consecutive(a access) []*ir.Inst {
	base, types := f.only(a.base), f.partsOf(a.typ)
	t := types[0]
	var masks []*ir.Inst
	if !ir.IsAllOn(a.mask) {
		masks = f.masksFor(t.Scalar, a.mask)
	}
	if a.value != nil && a.size() < word && t.Size() == ymm && len(types) > 1 {
		return each(len(types)/2, func(i int) *ir.Inst {
			pair := f.of(a.value)[2*i:]
			return f.store(base, int64(2*i*t.Len)*a.size(), f.packedPair(a.typ.Scalar, pair[0], pair[1]))
		})
	}
	return each(len(types), func(i int) *ir.Inst {
		offset := int64(i*t.Len) * a.size()
		switch {
		case masks != nil && a.value == nil:
			return f.maskedLoad(t, base, offset, masks[i])
		case masks != nil:
			return f.maskedStore(base, offset, f.of(a.value)[i], masks[i])
		case a.value != nil:
			return f.store(base, offset, f.packed(a.size(), f.of(a.value)[i]))
		case a.size() < word:
			return f.loadNarrow(t, a.typ.Scalar, base, offset)
		}
		return f.load(t, base, offset)
	})
}

// check shows a sanitizer the n scalars that are at an index, in terms of lane, from a base. Operand 1, if there is one, is their mask.
func (f *fitter) check(n, size, scale int, base, index string, operands ...*ir.Inst) {
	active := "1"
	if len(operands) > 1 {
		active = pick(isBits(operands[1]), "$1 >> lane & 1", "$1[lane]")
	}
	f.op(f.b.Types.Void(), fmt.Sprintf("SL_CHECK(%d, %d, %s, (u64)%s + (u64)%s * %d)", n, 8*size, active, base, index, scale), operands...)
}

func (f *fitter) loadNarrow(t *ir.Type, k scalar.Kind, base *ir.Inst, offset int64) *ir.Inst {
	if !k.IsSigned() {
		k = k.Unsigned()
	}
	if !f.level.IsX86() {
		return f.op(t, "__builtin_convertvector($0, $t)", f.load(f.b.Types.Lanes(k, t.Len), base, offset))
	}
	f.check(t.Len, k.Size(), k.Size(), at(offset), "lane", base)
	// gcc 12 would widen them one by one.
	name := "pmov" + pick(k.IsSigned(), "sx", "zx") + [...]string{1: "bd", 2: "wd"}[k.Size()]
	if f.level.HasAVX() {
		name = "v" + name
	}
	bytes := "*(const u8 (*)[" + strconv.Itoa(t.Len*k.Size()) + "])" + at(offset)
	return f.op(t, `__asm__("`+name+` %1, %0" : "=`+registerClass(t)+`"($r) : "m"(`+bytes+`))`, base)
}

// packed gives the low bytes of each lane of a register, side by side.
func (f *fitter) packed(size int64, x *ir.Inst) *ir.Inst {
	if size >= word {
		return x
	}
	n, k := x.Type.Len, [...]scalar.Kind{1: scalar.Uint8, 2: scalar.Uint16}[size]
	if x.Type.Size() == zmm { // gcc 12 would narrow them one by one
		return f.instruction(pick(size == 1, "pmovdb", "pmovdw"), f.b.Types.Lanes(scalar.Uint32, n*int(size)/word), x)
	}
	// A shuffle of the full width is one that gcc knows.
	apart := int(word / size)
	all := f.as(f.b.Types.Lanes(k, n*apart), x)
	all = f.shuffle(all, all, n*apart, func(i int) int { return i % n * apart })
	return f.op(f.b.Types.Lanes(k, n), "*($t *)&$0", all)
}

// packedPair is packed for two of AVX2's registers. Their lanes are extended from k, so nothing saturates.
func (f *fitter) packedPair(k scalar.Kind, low, high *ir.Inst) *ir.Inst {
	pack := pick(k.IsSigned(), "packss", "packus")
	x := f.instruction(pack+"dw", f.b.Types.Lanes(scalar.Uint64, 4), low, high)
	x = f.shuffle(x, x, 4, func(i int) int { return i/2 + i%2*2 }) // it works on each half of a register apart
	if k.Size() == 2 {
		return x
	}
	return f.instruction(pack+"wb", f.b.Types.Lanes(scalar.Uint64, 2), f.half(x, 0), f.half(x, 1))
}

// maskedName returns what follows the verb in the name of the builtin for a masked access to lanes of integers like those of t.
func maskedName(t *ir.Type) string {
	isLong := t.Scalar.Size() == 8
	name := pick(isLong, "q", "d")
	switch t.Size() {
	case zmm:
		return "dqu" + pick(isLong, "di", "si") + "512_mask"
	case ymm:
		return name + "256"
	}
	return name
}

// integers is the register type of signed integers that is like t.
func (f *fitter) integers(t *ir.Type) *ir.Type {
	if t.Scalar.Size() == 8 {
		return f.b.Types.Lanes(scalar.Int64, t.Len)
	}
	return f.b.Types.Lanes(scalar.Int32, t.Len)
}

// checked returns the C for the address of a masked access, once the sanitizer has seen it.
func (f *fitter) checked(t *ir.Type, base *ir.Inst, offset int64, mask *ir.Inst) string {
	f.check(t.Len, t.Scalar.Size(), t.Scalar.Size(), at(offset), "lane", base, mask)
	return "(void *)" + at(offset)
}

func (f *fitter) maskedLoad(t *ir.Type, base *ir.Inst, offset int64, mask *ir.Inst) *ir.Inst {
	address := f.checked(t, base, offset, mask)
	if isBits(mask) {
		return f.op(t, "__builtin_ia32_load"+maskedName(t)+"("+address+", $2, $1)", base, mask, f.constant(f.integers(t), 0))
	}
	return f.op(t, "__builtin_ia32_maskload"+maskedName(t)+"("+address+", $1)", base, mask)
}

func (f *fitter) maskedStore(base *ir.Inst, offset int64, x, mask *ir.Inst) *ir.Inst {
	t, address := x.Type, f.checked(x.Type, base, offset, mask)
	x = f.as(f.integers(t), x)
	if isBits(mask) {
		return f.op(f.b.Types.Void(), "__builtin_ia32_store"+maskedName(t)+"("+address+", $2, $1)", base, mask, x)
	}
	return f.op(f.b.Types.Void(), "__builtin_ia32_maskstore"+maskedName(t)+"("+address+", $1, $2)", base, mask, x)
}

// hardwareGather does a gather or scatter of words by x86's own instruction, whose offsets are signed.
func (f *fitter) hardwareGather(a access) []*ir.Inst {
	base, offsets, masks := f.only(a.base), f.of(a.offsets), f.of(a.mask)
	scale := strconv.FormatInt(a.scale, 10)
	isBiased := !a.offsets.Type.Scalar.IsSigned() && f.rangeOf(a.offsets).high >= 1<<31
	if isBiased {
		base = moved(f.b, base, f.b.Int(scalar.Int64, a.scale<<31))
	}
	return each(len(offsets), func(i int) *ir.Inst {
		t, offsets := f.partsOf(a.typ)[i], offsets[i]
		if isBiased {
			offsets = f.op(offsets.Type, "$0 ^ $1", offsets, f.constant(offsets.Type, 1<<31))
		}
		f.check(t.Len, word, int(a.scale), "$0", "$i2[lane]", base, masks[i], offsets)
		if a.value != nil {
			return f.op(f.b.Types.Void(), "__builtin_ia32_scattersiv16si($0, $2, $i1, $i3, "+scale+")", base, offsets, masks[i], f.of(a.value)[i])
		}
		name := "SL_PICK(__builtin_ia32_gathersiv8si, __builtin_ia32_gatherd_d256)"
		if isBits(masks[i]) {
			name = "__builtin_ia32_gathersiv16si"
		}
		return f.op(t, name+"($i3, (void *)$0, $i1, $2, "+scale+")", base, offsets, masks[i], f.constant(t, 0))
	})
}

// addresses returns what gives the address of a lane of a gather or scatter. Each is computed when it is
// asked for, since gcc would keep that order and run out of registers.
func (f *fitter) addresses(a access) func(lane int) *ir.Inst {
	base, t := f.only(a.base), f.b.Types.Bytes()
	if a.offsets.IsConstLanes() {
		return func(lane int) *ir.Inst {
			offset, _ := a.offsets.LaneBits(lane)
			return f.op(t, "(u64)$0 + $1", base, f.b.Int(scalar.Uint64, int64(offset)*a.scale))
		}
	}
	// Offsets of 32 bits leave their registers in pairs, which halves the moves.
	registers, k := f.of(a.offsets), a.offsets.Type.Scalar
	n, perPair := registers[0].Type.Len, 8/k.Size()
	pairs, cast := make([]*ir.Inst, a.lanes()/perPair), pick(k.IsSigned(), "(i", "(u")+strconv.Itoa(k.Width())+")"
	return func(lane int) *ir.Inst {
		pair := &pairs[lane/perPair]
		if *pair == nil {
			*pair = f.op(f.b.Types.Scalar(scalar.Uint64), `$r = $w0[`+strconv.Itoa(lane%n/perPair)+`]; __asm__("" : "+r"($r))`, registers[lane/n])
		}
		offset := cast + "($1 >> " + strconv.Itoa(lane%perPair*32) + ")"
		return f.op(t, "(u64)$0 + (u64)"+offset+" * "+strconv.FormatUint(uint64(a.scale), 10)+"ull", base, *pair)
	}
}

// bitsAt is the C for the bits of a scalar that an operand points to.
func bitsAt(size int64, operand int) string {
	return "*(sl_any" + strconv.FormatInt(8*size, 10) + " *)$" + strconv.Itoa(operand)
}

// collect loads a register of n unsigned lanes from a scalar of the given size at each address.
func (f *fitter) collect(size int64, n int, address func(lane int) *ir.Inst) *ir.Inst {
	t := f.b.Types.Lanes(pick(size == 8, scalar.Uint64, scalar.Uint32), n)
	if t.Size() > xmm {
		return f.join(f.collect(size, n/2, address), f.collect(size, n/2, func(lane int) *ir.Inst { return address(n/2 + lane) }))
	}
	text := "($t){"
	for i := range n {
		text += bitsAt(size, i) + ", "
	}
	return f.pinned(f.op(t, text+"}", each(n, address)...))
}

// pinned makes gcc have x in a vector register here, and not its lanes in more scalar ones than there are.
func (f *fitter) pinned(x *ir.Inst) *ir.Inst {
	if !f.level.IsX86() {
		return x
	}
	return f.op(x.Type, `$r = $0; __asm__("" : "+`+registerClass(x.Type)+`"($r))`, x)
}

// storeLane writes the low bytes of one lane.
func (f *fitter) storeLane(address *ir.Inst, size int64, x *ir.Inst, lane int) {
	f.op(f.b.Types.Void(), bitsAt(size, 0)+" = "+unsigned(x.Type, 1)+"["+strconv.Itoa(lane)+"]", address, x)
}

// eachLane does an unmasked gather or scatter with scalar accesses, which no processor's own instruction beats by much and many lose to.
func (f *fitter) eachLane(a access) []*ir.Inst {
	address, types := f.addresses(a), f.partsOf(a.typ)
	n := types[0].Len
	if a.value != nil {
		values := each(len(types), func(i int) *ir.Inst { return f.pinned(f.of(a.value)[i]) })
		for i := range a.lanes() {
			f.storeLane(address(i), a.size(), values[i/n], i%n)
		}
		return nil
	}
	return each(len(types), func(i int) *ir.Inst {
		return f.wrap(a.typ.Scalar, f.collect(a.size(), n, func(lane int) *ir.Inst { return address(i*n + lane) }))
	})
}
