package autodiff

import "github.com/slango-lang/slango/internal/ir"

// zero makes the zero tangent for a value of the primal type t.
func (d *differentiator) zero(b *ir.Builder, t *ir.Type) *ir.Inst { return nil }

// sum adds two tangents for values of the primal type t, and consumes them if they are owned.
func (d *differentiator) sum(b *ir.Builder, t *ir.Type, x, y *ir.Inst) *ir.Inst { return nil }

// addTo adds the tangent in the place term to that in the place total. Both are for values of the primal type t.
func (d *differentiator) addTo(b *ir.Builder, t *ir.Type, total, term *ir.Inst) {}
