package simd

import (
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// access fits what the expander has left, and returns the registers that it loads.
func (f *fitter) access(a access) []*ir.Inst {
	switch {
	case a.offsets == nil:
		return f.consecutive(a)
	case !ir.IsAllOn(a.mask):
		return f.hardwareGather(a)
	case f.interleaves(a):
		return f.interleaved(a)
	case a.typ.Kind == ir.Array:
		return f.records(a)
	}
	return f.eachLane(a)
}

// at is the C for an address some bytes past operand 0.
func at(offset int64) string { return "((u8 *)$0 + " + strconv.FormatInt(offset, 10) + ")" }

// load and store go through the vector type, since gcc copies in pieces of 16 bytes what memcpy is given.
func (f *fitter) load(t *ir.Type, pointer *ir.Inst, offset int64) *ir.Inst {
	return f.op(t, "*($t *)"+at(offset), pointer)
}

func (f *fitter) store(pointer *ir.Inst, offset int64, x *ir.Inst) *ir.Inst {
	return f.op(f.b.Types.Void(), "*($T1 *)"+at(offset)+" = $1", pointer, x)
}

func (f *fitter) consecutive(a access) []*ir.Inst {
	base, types := f.only(a.base), f.partsOf(a.typ)
	t := types[0]
	var masks []*ir.Inst
	if !ir.IsAllOn(a.mask) {
		masks = f.masksFor(t.Scalar, a.mask)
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

func (f *fitter) loadNarrow(t *ir.Type, k scalar.Kind, base *ir.Inst, offset int64) *ir.Inst {
	if !k.IsSigned() {
		k = bitsOf(k)
	}
	if !f.level.IsX86() {
		return f.op(t, "__builtin_convertvector($0, $t)", f.load(f.b.Types.Lanes(k, t.Len), base, offset))
	}
	// gcc 12 would widen them one by one.
	name := "pmov" + map[bool]string{true: "sx", false: "zx"}[k.IsSigned()] + [...]string{1: "bd", 2: "wd"}[k.Size()]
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
	if x.Type.Size() == zmm {
		return f.op(f.b.Types.Lanes(k, n), "__builtin_convertvector($0, $t)", x)
	}
	// A shuffle of the full width is one that gcc knows.
	apart := int(word / size)
	all := f.as(f.b.Types.Lanes(k, n*apart), x)
	all = f.shuffle(all, all, n*apart, func(i int) int { return i % n * apart })
	return f.op(f.b.Types.Lanes(k, n), "*($t *)&$0", all)
}

// maskedName returns what follows the verb in the name of the builtin for a masked access to lanes of integers like those of t.
func maskedName(t *ir.Type) string {
	isLong := t.Scalar.Size() == 8
	name := map[bool]string{true: "q", false: "d"}[isLong]
	switch t.Size() {
	case zmm:
		return "dqu" + map[bool]string{true: "di", false: "si"}[isLong] + "512_mask"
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

func (f *fitter) maskedLoad(t *ir.Type, base *ir.Inst, offset int64, mask *ir.Inst) *ir.Inst {
	address := "(void *)" + at(offset)
	if isBits(mask) {
		return f.op(t, "__builtin_ia32_load"+maskedName(t)+"("+address+", $2, $1)", base, mask, f.constant(f.integers(t), 0))
	}
	return f.op(t, "__builtin_ia32_maskload"+maskedName(t)+"("+address+", $1)", base, mask)
}

func (f *fitter) maskedStore(base *ir.Inst, offset int64, x, mask *ir.Inst) *ir.Inst {
	t, address := x.Type, "(void *)"+at(offset)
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

// addresses returns the address of each lane of a gather or scatter.
func (f *fitter) addresses(a access) []*ir.Inst {
	base, t := f.only(a.base), f.b.Types.Bytes()
	if a.offsets.IsConstLanes() {
		return each(a.lanes(), func(i int) *ir.Inst {
			offset, _ := a.offsets.LaneBits(i)
			return f.op(t, "(u64)$0 + $1", base, f.b.Int(scalar.Uint64, int64(offset)*a.scale))
		})
	}
	scale := " * " + strconv.FormatUint(uint64(a.scale), 10) + "ull"
	var addresses []*ir.Inst
	for _, offsets := range f.of(a.offsets) {
		halves := []string{"$1"}
		if k := offsets.Type.Scalar; k.Size() == word { // taken out in pairs, which halves the moves and the registers
			cast := map[bool]string{true: "(i32)", false: "(u32)"}[k.IsSigned()]
			halves = []string{cast + "$1", cast + "($1 >> 32)"}
		}
		for i := range offsets.Type.Len / len(halves) {
			pair := f.op(f.b.Types.Scalar(scalar.Uint64), `$r = $w0[`+strconv.Itoa(i)+`]; __asm__("" : "+r"($r))`, offsets)
			for _, offset := range halves {
				addresses = append(addresses, f.op(t, "(u64)$0 + (u64)"+offset+scale, base, pair))
			}
		}
	}
	return addresses
}

// bitsAt is the C for the bits of a scalar that an operand points to.
func bitsAt(size int64, operand int) string {
	return "*(sl_any" + strconv.FormatInt(8*size, 10) + " *)$" + strconv.Itoa(operand)
}

// collect loads a register of unsigned lanes from a scalar of the given size at each address.
func (f *fitter) collect(size int64, addresses []*ir.Inst) *ir.Inst {
	var text strings.Builder
	for i := range addresses {
		text.WriteString(bitsAt(size, i) + ", ")
	}
	k := scalar.Uint32
	if size == 8 {
		k = scalar.Uint64
	}
	return f.op(f.b.Types.Lanes(k, len(addresses)), "($t){"+text.String()+"}", addresses...)
}

// storeLane writes the low bytes of one lane.
func (f *fitter) storeLane(address *ir.Inst, size int64, x *ir.Inst, lane int) {
	f.op(f.b.Types.Void(), bitsAt(size, 0)+" = "+unsigned(x.Type, 1)+"["+strconv.Itoa(lane)+"]", address, x)
}

// eachLane does an unmasked gather or scatter with scalar accesses, which no processor's own instruction beats by much and many lose to.
func (f *fitter) eachLane(a access) []*ir.Inst {
	addresses, types := f.addresses(a), f.partsOf(a.typ)
	n := types[0].Len
	if a.value != nil {
		for i, address := range addresses {
			f.storeLane(address, a.size(), f.of(a.value)[i/n], i%n)
		}
		return nil
	}
	return each(len(types), func(i int) *ir.Inst { return f.wrap(a.typ.Scalar, f.collect(a.size(), addresses[i*n:][:n])) })
}
