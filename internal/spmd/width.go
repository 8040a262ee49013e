package spmd

import (
	"cmp"

	"github.com/slango-lang/slango/internal/ir"
)

// The counts of lanes that the pass chooses among.
const (
	// wide fills one register of AVX-512. With narrower ones, its parts hide each other's latency.
	wide     = 16
	narrow   = 8
	minWidth = 4
)

// maxFrame bounds the bytes of stack that a gang's variables may take.
const maxFrame = 1 << 20

// A load is what one thread of a flat function asks of the machine, with its callees.
type load struct {
	frame int64
}

func (p *program) loadOf(f *ir.Func) load {
	known := p.flat[f]
	if known.load != nil {
		return *known.load
	}
	known.load = &load{}
	var own, callees load
	for in := range f.Body.All() {
		switch {
		case in.Op == ir.OpVar:
			own.frame = min(own.frame+in.Type.Elem.Size(), ir.MaxSize)
		case in.Op == ir.OpCall && p.flat[in.Func] != nil:
			callees.frame = max(callees.frame, p.loadOf(in.Func).frame)
		}
	}
	known.load.frame = min(own.frame+callees.frame, ir.MaxSize)
	return *known.load
}

// chooseWidth returns the count of lanes for a Spread, which is one if it should stay scalar.
func (p *program) chooseWidth(spread *ir.Inst, flat *ir.Func) int {
	if spread.Imm != 0 {
		return int(spread.Imm)
	}
	width := cmp.Or(p.options.Width, wide)
	if count, isFixed := fixedCount(spread); isFixed && p.options.Width == 0 {
		switch {
		case count <= 1:
			return 1
		case count <= minWidth:
			width = minWidth
		case count <= narrow || count%wide == narrow:
			width = narrow
		}
	}
	frame := p.loadOf(flat).frame
	for ; frame*int64(width) > maxFrame; width /= 2 {
		if width <= minWidth {
			p.reportFrame(spread, frame)
			return 1
		}
	}
	return width
}
