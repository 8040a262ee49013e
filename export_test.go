package slango

import (
	"context"
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// DescribeExecutable is how a build of slango is told from others.
var DescribeExecutable = describeExecutable

// BindPrimitives turns each call of a C function that is named after a primitive into that primitive,
// which only built-in code could otherwise name.
func (p *Program) BindPrimitives() {
	for _, f := range p.module.Funcs {
		for v := range f.Body.All() {
			if v.Op != ir.OpCall || v.Func.Body != nil {
				continue
			}
			if primitive, ok := ir.PrimitiveByName(v.Func.Symbol); ok {
				v.Op, v.Imm, v.Func = ir.OpRuntime, uint64(primitive), nil
				f.Note(v)
			}
		}
	}
	p.module.Funcs = slices.DeleteFunc(p.module.Funcs, func(f *ir.Func) bool { return f.Body == nil })
	if err := ir.Verify(p.module); err != nil {
		panic(err)
	}
}

// IsCached reports whether the job would skip compiling.
func (j Job) IsCached() bool {
	j.Warn = nil
	b, err := newBuilder(context.Background(), j.Options.Build, "")
	return err == nil && j.recall(b, j.key(b)) != nil
}
