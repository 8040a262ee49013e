package spmd

import (
	"fmt"
	"sync"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
)

// The counts of lanes that the pass chooses among. Two registers to a value hide each other's latency,
// which outweighs both the spills and the lanes that divergence wastes.
const (
	minWidth   = 4
	usualWidth = 16
	maxWidth   = 32
)

const (
	// maxStack bounds the bytes that a gang's variables may take.
	maxStack = 1 << 20
	// maxAlwaysOnStack is the size of the largest one that is never worth the heap.
	maxAlwaysOnStack = 4096
	// The most lanes are only for a thread whose variables then stay in the nearest cache, and whose code is not slow to compile.
	maxFrameAtMaxWidth = 512
	maxSizeAtMaxWidth  = maxCopiedSize
	// maxChainSize is the size of the largest function that gains from more than two registers to a value.
	maxChainSize = 150
	// Past these, the C compiler takes minutes over a function's masks. A loop is loopDepth deep.
	maxFunctionSize     = 50_000
	maxDepth, loopDepth = 100, 4
	// maxSpreads likewise bounds those of one function, which are the stretches between a kernel's barriers.
	maxSpreads = 128
)

// A load is what one thread of a flat function asks of the machine, with its callees.
type load struct {
	frame int64
	size  int
	// usesDoubles says that some values already take twice the registers.
	usesDoubles bool
	// isUnwieldy says that one function is too large or too deep for lanes.
	isUnwieldy bool
}

func (p *program) loadOf(f *ir.Func) load {
	known := p.flat[f]
	if known.load != nil {
		return *known.load
	}
	known.load = &load{} // for a recursive call
	own, deepest := load{size: sizeOf(f.Body)}, int64(0)
	uniformity := sync.OnceValue(func() *Uniformity { return p.analyzeAlone(f) })
	own.isUnwieldy = own.size > maxFunctionSize || f.Body.Depth(loopDepth, 1) > maxDepth
	for in := range f.Body.All() {
		switch {
		case in.Op == ir.OpVar && in.Type.Elem.Size() > maxFrameAtMaxWidth && !uniformity().Varies(in): // the gang has one
			own.frame = min(own.frame+in.Type.Elem.Size()/usualWidth, ir.MaxSize)
		case in.Op == ir.OpVar && in.Type.Elem.Size() > maxFrameAtMaxWidth: // bools and unions take more room in lanes
			own.frame = min(own.frame+p.shapes.widened(in.Type.Elem, usualWidth).Size()/usualWidth, ir.MaxSize)
		case in.Op == ir.OpVar:
			own.frame = min(own.frame+in.Type.Elem.Size(), ir.MaxSize)
		case in.Op == ir.OpCall && p.flat[in.Func] != nil:
			callee := p.loadOf(in.Func)
			deepest, own.size = max(deepest, callee.frame), min(own.size+callee.size, maxSizeAtMaxWidth+1)
			own.usesDoubles, own.isUnwieldy = own.usesDoubles || callee.usesDoubles, own.isUnwieldy || callee.isUnwieldy
		case in.Type.Is(scalar.Double):
			own.usesDoubles = true
		}
	}
	own.frame = min(own.frame+deepest, ir.MaxSize)
	*known.load = own
	return own
}

// chooseWidth returns the count of lanes for a Spread, which is one if it should stay scalar.
func (p *program) chooseWidth(holder *ir.Func, spread *ir.Inst, flat *ir.Func) int {
	if spread.Imm != 0 {
		return int(spread.Imm)
	}
	if p.loadOf(flat).isUnwieldy || p.spreads[holder] > maxSpreads {
		p.options.reportSerial(p.sink, holder, spread, "its code is too long or too deeply nested")
		return 1
	}
	width := p.options.Width
	if width == 0 {
		width = fitted(p.bestWidth(flat), spread)
	}
	for frame := p.loadOf(flat).frame; width > 1 && frame*int64(width) > maxStack; width /= 2 {
		if width <= minWidth {
			p.options.reportSerial(p.sink, holder, spread, fmt.Sprintf("the variables of each take %d bytes of stack", frame))
			return 1
		}
	}
	return width
}

// bestWidth returns the count of lanes for a function that has threads enough.
func (p *program) bestWidth(f *ir.Func) int {
	levels, l := p.options.Levels, p.loadOf(f)
	switch {
	case len(levels) == 0 || !levels[0].HasAVX() || l.usesDoubles || l.frame > maxFrameAtMaxWidth || l.size > maxSizeAtMaxWidth:
	case WalksDownColumns(f, f.Body.Params[0]): // more lanes would evict each other's lines
	case levels[len(levels)-1] == isa.AVX512, l.size <= maxChainSize && p.isChain(f):
		return maxWidth
	}
	return usualWidth
}

// isChain reports a function whose lanes stay together in a loop of arithmetic, where each round waits for the last.
func (p *program) isChain(f *ir.Func) (found bool) {
	u := p.analyzeAlone(f)
	for _, loop := range loopsIn(f.Body) {
		for in := range loop.Regions()[0].All() {
			if u.isDivergent(in) || in.Op == ir.OpStore || in.Op == ir.OpLoad && u.Varies(in) {
				return false
			}
		}
		found = true
	}
	return found
}

// loopsIn returns the outermost loops in a region.
func loopsIn(r *ir.Region) (loops []*ir.Inst) {
	for _, in := range r.Insts {
		if in.Op == ir.OpLoop {
			loops = append(loops, in)
			continue
		}
		for _, child := range in.Regions() {
			loops = append(loops, loopsIn(child)...)
		}
	}
	return loops
}

// fitted narrows a width while a Spread's fixed count of threads would leave half of its last gang empty.
func fitted(width int, spread *ir.Inst) int {
	count, isFixed := fixedCount(spread)
	if isFixed && count <= 1 {
		return 1
	}
	for isFixed && width > minWidth && (count <= width/2 || count%width == width/2 && width > usualWidth/2) {
		width /= 2
	}
	return width
}
