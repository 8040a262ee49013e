package autodiff

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
)

func (d *differentiator) defineReverse(f *ir.Func) {
	d.sink.Errorf(diag.Unsupported, f.Span, "bwd_diff is not supported")
}
