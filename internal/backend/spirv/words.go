package spirv

import (
	"encoding/binary"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/spv"
)

// SPIR-V's universal limits.
const (
	maxWords      = 1<<16 - 1
	maxBound      = 1<<22 - 1
	maxGlobals    = 1<<16 - 1
	maxLocals     = 1<<19 - 1
	maxMembers    = 1<<14 - 1
	maxCases      = 1<<14 - 1
	maxParameters = 255
	maxName       = 1<<16 - 1
)

func (w *writer) errorf(code diag.Code, format string, args ...any) {
	w.failed = true
	w.sink.Errorf(code, w.at, format, args...)
}

func (w *writer) limit(what string, count, most int) {
	if count > most && !w.failed {
		w.errorf(diag.SpirvLimit, "this needs %d %s, and SPIR-V allows %d", count, what, most)
	}
}

func (w *writer) newID() id {
	w.bound++
	return w.bound - 1
}

func (w *writer) put(s *section, op spv.Op, operands ...uint32) {
	start := len(*s)
	*s = append(append(*s, 0), operands...)
	w.seal(*s, start, op)
}

// putText writes an instruction that ends in a string.
func (w *writer) putText(s *section, op spv.Op, text string, before ...uint32) {
	start := len(*s)
	*s = spv.AppendString(append(append(*s, 0), before...), text)
	w.seal(*s, start, op)
}

// seal fills in the first word of the instruction that runs from start to the end of s.
func (w *writer) seal(s section, start int, op spv.Op) {
	w.limit("words in one instruction", len(s)-start, maxWords)
	s[start] = uint32(len(s)-start)<<16 | uint32(op)
}

// once returns the id for an instruction, and whether this is the first time that it is asked for.
// Instructions that differ only in variant, which is zero for most, get ids of their own.
func (w *writer) once(op spv.Op, variant uint32, operands []uint32) (id, bool) {
	if result, ok := w.interned[string(w.keyOf(op, variant, operands))]; ok {
		return result, false
	}
	result := w.newID()
	w.interned[string(w.key)] = result
	return result, true
}

func (w *writer) keyOf(op spv.Op, variant uint32, operands []uint32) []byte {
	w.key = binary.AppendUvarint(binary.AppendUvarint(w.key[:0], uint64(op)), uint64(variant))
	for _, word := range operands {
		w.key = binary.AppendUvarint(w.key, uint64(word))
	}
	return w.key
}

// putOnce writes an instruction that has no result, unless it is there already.
func (w *writer) putOnce(s *section, op spv.Op, operands ...uint32) {
	if _, ok := w.interned[string(w.keyOf(op, 0, operands))]; !ok {
		w.interned[string(w.key)] = 0
		w.put(s, op, operands...)
	}
}

// define writes an instruction that has a result, and a type unless that is zero.
func (w *writer) define(s *section, op spv.Op, typ, result id, operands ...uint32) id {
	start := len(*s)
	if *s = append(*s, 0); typ != 0 {
		*s = append(*s, typ)
	}
	*s = append(append(*s, result), operands...)
	w.seal(*s, start, op)
	return result
}

// declare returns a type (if typ is zero) or a constant, which it writes the first time.
func (w *writer) declare(op spv.Op, typ id, operands ...uint32) id {
	result, first := w.once(op, typ, operands)
	if first {
		w.define(&w.declarations, op, typ, result, operands...)
	}
	return result
}

// text returns an OpString or an OpExtInstImport.
func (w *writer) text(op spv.Op, text string) id {
	var buffer [16]uint32
	result, first := w.once(op, 0, spv.AppendString(buffer[:0], text))
	if first && op == spv.OpString {
		w.putText(&w.sources, op, text, result)
	} else if first {
		w.putText(&w.imports, op, text, result)
	}
	return result
}

func (w *writer) decorate(target id, d spv.Decoration, words ...uint32) {
	var buffer [4]uint32
	w.putOnce(&w.annotations, spv.OpDecorate, append(append(buffer[:0], target, uint32(d)), words...)...)
}

// name gives a name to an id, or to one of its members.
func (w *writer) name(name string, target ...uint32) {
	if name == "" || w.options.Obfuscate {
		return
	}
	op := spv.OpName
	if len(target) == 2 {
		op = spv.OpMemberName
	}
	w.putText(&w.names, op, shortened(name), target...)
}

func shortened(name string) string {
	if len(name) > maxName {
		return strings.ToValidUTF8(name[:maxName], "")
	}
	return name
}
