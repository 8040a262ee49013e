// Package spmd runs the threads of a Spread in vector lanes.
//
// A gang is the threads that run together, one to a lane. The pass takes Legal IR through these steps:
//
//   - It copies what the spreads reach, inlines most of it, and makes it flat: every value is one scalar (flatten.go).
//     The work of divergent exits moves out of their loops (sink.go).
//   - For each way in which a function is called, it finds what is uniform (uniformity.go) and builds a version
//     in which the rest is lanes (gang.go), under masks (control.go).
//   - It replaces the Spread by a loop over gangs (loop.go). Those with every lane on take a version that has no mask (guards.go).
//
// A varying address is plain arithmetic on lanes of uint64, and each access through one is a Gather or Scatter.
// Package simd finds the contiguous and strided ones afterwards.
package spmd

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/opt"
)

// Options say how to vectorize. A Spread that states its wave size has that many lanes, whatever they are.
type Options struct {
	// Width is the count of lanes: a power of two up to ir.MaxLanes, or zero for the pass to choose. One leaves the code scalar.
	Width int
	// Levels are those that the code will be fitted to, the best first. They guide that choice.
	Levels []isa.Level
	// Report warns of what runs lane by lane.
	Report bool
}

// Vectorize replaces spreads by loops over gangs. It leaves those that are to stay scalar.
func Vectorize(m *ir.Module, options Options, sink *diag.Sink) {
	p := newProgram(m, options, sink)
	room := budget{shapes: p.shapes, fits: map[*ir.Func]bool{}}
	var holders, roots []*ir.Func
	isWanted := map[*ir.Inst]bool{}
	for _, f := range m.Funcs {
		for in := range f.Each(ir.OpSpread) {
			switch isWave := in.Imm != 0; {
			case in.Func.Body == nil:
			case !isWave && options.Width == 1:
				options.reportSerial(sink, f, in, "that is how -O0 and --lanes 1 build it")
			case !isWave && !room.admits(in.Func):
				options.reportSerial(sink, f, in, "there is too much code to put in lanes")
			default:
				isWanted[in], roots = true, append(roots, in.Func)
				p.spreads[f]++
			}
		}
		if p.spreads[f] > 0 {
			holders = append(holders, f)
		}
	}
	if roots == nil {
		return
	}
	p.prepare(roots)
	b := ir.NewBuilder(m, nil)
	for _, f := range holders {
		b.Rewrite(f, func(in *ir.Inst) *ir.Inst {
			if isWanted[in] && p.replace(b, in) {
				return nil
			}
			return in
		})
	}
	isVector := map[*ir.Func]bool{}
	for len(p.pending) > 0 {
		v := p.pending[0]
		p.pending, isVector[v.vector] = p.pending[1:], true
		p.build(v)
	}
	p.discard(func(*ir.Func) bool { return true })
	opt.TidyWhere(m, func(f *ir.Func) bool { return isVector[f] })
}
