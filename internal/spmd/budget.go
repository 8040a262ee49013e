package spmd

import "github.com/slango-lang/slango/internal/ir"

// maxFlatSize bounds the flat code of a module. Its versions for all levels take some twenty times as many instructions.
const maxFlatSize = 100_000

// A budget chooses the functions that there is room to put in lanes, before any is copied.
type budget struct {
	shapes *shapes
	spent  int
	// fits is set for each function that has been counted.
	fits map[*ir.Func]bool
}

// admits reports whether there is room for f and its callees. What it refuses costs the others nothing.
func (b *budget) admits(f *ir.Func) bool {
	before := b.spent
	if !b.count(f) {
		b.spent = before
	}
	return b.fits[f]
}

func (b *budget) count(f *ir.Func) bool {
	if fits, isCounted := b.fits[f]; isCounted {
		return fits
	}
	b.fits[f] = true // for a recursive call
	for in := range f.Body.All() {
		t := in.Type
		if in.Op == ir.OpStore {
			t = in.Args[1].Type
		}
		if b.spent += max(1, b.shapes.of(t).steps); b.spent > maxFlatSize || in.Func != nil && !b.count(in.Func) {
			b.fits[f] = false
			break
		}
	}
	return b.fits[f]
}
