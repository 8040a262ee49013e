package spv_test

import (
	"slices"
	"testing"

	"github.com/slango-lang/slango/internal/spv"
)

func TestEveryEntryIsFoundByNameAndValue(t *testing.T) {
	for k := spv.KindOp; k <= spv.KindExtension; k++ {
		if found, ok := spv.KindNamed(k.String()); !ok || found != k {
			t.Errorf("KindNamed(%q) = %v", k, found)
		}
		for _, e := range k.Entries() {
			if byName, byValue := k.ByName(e.Name()), k.ByValue(e.Value); byName == nil || byValue == nil || byName.Value != byValue.Value {
				t.Errorf("%v %s is not found", k, e.Name())
			}
		}
	}
	if spv.KindOp.ByName("OpDecorateStringGOOGLE") != spv.OpDecorateString.Entry() {
		t.Error("an alias is not found")
	}
	if spv.KindOp.ByName("Load") != nil || spv.Op(9).Entry() != nil {
		t.Error("found what is not there")
	}
}

func TestOperands(t *testing.T) {
	const ref, number = spv.KindIdRef, spv.KindLiteralInteger
	for _, c := range []struct {
		inst spv.Instruction
		want []spv.Kind
	}{
		{
			spv.Instruction{uint32(spv.OpStore), 1, 2, uint32(spv.MemoryAccessAligned | spv.MemoryAccessMakePointerAvailable), 4, 3},
			[]spv.Kind{ref, ref, spv.KindMemoryAccess, number, spv.KindIdScope},
		},
		{spv.Instruction{uint32(spv.OpSwitch), 1, 2, 0, 3, 1, 4}, []spv.Kind{ref, ref, number, ref, number, ref}},
		{
			spv.Instruction{uint32(spv.OpDecorate), 1, uint32(spv.DecorationBuiltIn), 0},
			[]spv.Kind{ref, spv.KindDecoration, spv.KindBuiltIn},
		},
		{spv.AppendString([]uint32{uint32(spv.OpName), 1}, "main"), []spv.Kind{ref, spv.KindLiteralString}},
		{spv.Instruction{uint32(spv.OpReturn), 1}, []spv.Kind{number}},
	} {
		var got []spv.Kind
		for kind := range c.inst.Operands(c.inst.Op().Entry()) {
			got = append(got, kind)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v has operands %v, want %v", c.inst.Op(), got, c.want)
		}
	}
}

func TestStrings(t *testing.T) {
	const text = "héllo, world"
	for n := range len(text) {
		words := spv.AppendString(nil, text[:n])
		if more := slices.Concat(words, []uint32{0x41414141}); spv.ReadString(more) != text[:n] || spv.StringWords(more) != len(words) {
			t.Errorf("%q is written as %x", text[:n], words)
		}
	}
}
