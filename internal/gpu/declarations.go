package gpu

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/spv"
)

// CheckDeclarations reports the resources whose stated formats and offsets Vulkan does not allow, and ray queries that would leave their thread.
func CheckDeclarations(m *ir.Module, sink *diag.Sink) {
	c := declarationChecker{sink: sink, ends: map[*ir.Type]int64{}}
	queries := rayQueries{}
	for _, c.global = range m.Globals {
		if c.global.Space != ir.Static && queries.in(c.global.Type) {
			sink.Errorf(diag.RayQueryInBuffer, c.global.Span, "a payload or shared memory cannot hold a RayQuery or a HitObject, which exists only within a thread")
		}
		t := c.global.Type.Innermost()
		if t.Kind == ir.Handle && t.Resource.Kind == shader.Texture && t.Resource.Format != 0 {
			c.checkFormat(t)
		} else if t.Explicit {
			c.end(t)
		}
	}
}

type declarationChecker struct {
	sink   *diag.Sink
	global *ir.Global
	ends   map[*ir.Type]int64
}

func (c *declarationChecker) checkFormat(image *ir.Type) {
	format, k := image.Resource.Format, image.Elem.Scalar
	info := format.Info()
	if info.Kind == shader.UnormChannels || info.Kind == shader.SnormChannels {
		info.Kind = shader.FloatChannels
	}
	if isWide := info.Size == 8*info.Channels; info.Kind != channelKind(k) || isWide != (k.IsInteger() && k.Size() == 8) {
		c.sink.Errorf(diag.FormatDoesNotSuitTexel, c.global.Span, "the format '%s' cannot hold the texels of '%s', which are %s", format, c.global.Name, k)
	}
}

// end checks the fields in an Explicit type, and returns where its last byte is at the earliest.
func (c *declarationChecker) end(t *ir.Type) int64 {
	switch {
	case t.Kind == ir.Array && t.Len > 0:
		return t.Stride*int64(t.Len-1) + c.end(t.Elem)
	case t.Kind == ir.Array:
		c.end(t.Elem)
		return 0
	case t.Kind == ir.Matrix:
		return int64(t.Len) * c.end(t.Elem)
	case t.Kind == ir.Scalar, t.Kind == ir.Vector:
		return int64(t.Scalar.Size() * max(t.Len, 1))
	case t.Kind != ir.Struct:
		return 0
	}
	end, known := c.ends[t]
	if known {
		return end
	}
	previous := ""
	for _, f := range slices.SortedStableFunc(slices.Values(t.Fields), func(a, b ir.Field) int { return cmp.Compare(offsetOf(a), offsetOf(b)) }) {
		switch offset := offsetOf(f); {
		case offset < end:
			c.sink.Errorf(diag.MisplacedField, c.global.Span, "in '%s', '%s' at offset %d overlaps '%s'", c.global.Name, f.Name, offset, previous)
		case f.Type.IsNumeric() && offset%int64(f.Type.Scalar.Size()) != 0:
			c.sink.Errorf(diag.MisplacedField, c.global.Span, "in '%s', the offset %d of '%s' is not a multiple of %d", c.global.Name, offset, f.Name, f.Type.Scalar.Size())
		}
		end, previous = max(end, offsetOf(f)+c.end(f.Type)), f.Name
	}
	c.ends[t] = end
	return end
}

// offsetOf takes a field of an Explicit struct.
func offsetOf(f ir.Field) int64 {
	return int64(ir.FindDecoration(f.Decorations, spv.DecorationOffset).Words[0])
}
