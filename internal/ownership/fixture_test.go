package ownership

import (
	"testing"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/source"
)

// A fixture builds one function, `(inout Res, out Res) -> Res throws Res`, the way that lowering does.
type fixture struct {
	*ir.Builder
	module    *ir.Module
	res, pair *ir.Type
	// The functions that it may call; the evaluator knows them by name.
	choose, make, look, refill *ir.Func
	inout, out                 *ir.Inst
	serial                     int64
}

func newFixture() *fixture {
	m := new(ir.Module)
	x := &fixture{Builder: ir.NewBuilder(m, nil), module: m}
	declare := func(name string, result, throws *ir.Type, params ...ir.Param) *ir.Func {
		f := m.NewFunc(name, &ir.Signature{Params: params, Result: result, Throws: throws}, source.Span{})
		f.Symbol = name
		return f
	}
	place := func(t *ir.Type, c ir.Convention) ir.Param { return ir.Param{Type: m.Types.Pointer(t), Convention: c} }
	owned := func(name string, fields ...ir.Field) *ir.Type {
		t := m.Types.NewNamed(ir.Struct, name)
		t.Fields, t.Owned = fields, true
		t.Destroy = declare("destroy"+name, m.Types.Void(), nil, place(t, ir.ByInOut))
		return t
	}
	number := m.Types.Scalar(scalar.Int32)
	x.res = owned("Res", ir.Field{Name: "id", Type: number})
	x.res.HasDeinit = true
	x.pair = owned("Pair", ir.Field{Name: "a", Type: x.res}, ir.Field{Name: "b", Type: x.res})
	x.choose = declare("choose", m.Types.Scalar(scalar.Bool), nil)
	x.make = declare("make", x.res, nil)
	x.look = declare("look", m.Types.Void(), nil, place(x.res, ir.ByBorrow))
	x.refill = declare("refill", m.Types.Void(), x.res, place(x.res, ir.ByOut))
	f := declare("f", x.res, x.res, place(x.res, ir.ByInOut), place(x.res, ir.ByOut))
	params := x.Begin(f)
	x.inout, x.out = params[0], params[1]
	return x
}

func (x *fixture) number() *ir.Inst {
	x.serial++
	return x.Int(scalar.Int32, x.serial)
}

func (x *fixture) print() { x.Printf("%d", x.number()) }

func (x *fixture) fresh(t *ir.Type) *ir.Inst {
	if t == x.pair {
		return x.Make(t, x.Call(x.make), x.Call(x.make))
	}
	return x.Call(x.make)
}

// fill builds a region, and lets it fall out of in.
func (x *fixture) fill(in *ir.Inst, r *ir.Region, build func()) {
	x.In(r, func() {
		if build(); !x.Terminated() {
			x.Exit(in)
		}
	})
}

func (x *fixture) later(build func()) {
	in := x.Defer()
	x.fill(in, in.Regions()[0], build)
}

func (x *fixture) sometimes(build func()) { x.When(x.Call(x.choose), build) }

// loop makes `while (choose()) body`.
func (x *fixture) loop(body func(loop *ir.Inst)) {
	loop := x.Loop(nil)
	x.In(loop.Regions()[0], func() {
		x.sometimes(func() { x.Exit(loop) })
		if body(loop); !x.Terminated() {
			x.Continue(loop)
		}
	})
}

func (x *fixture) emptyLocal(t *ir.Type) *ir.Inst {
	v := x.Var(t, "v")
	x.later(func() { x.Drop(v) })
	return v
}

func (x *fixture) local() *ir.Inst {
	v := x.emptyLocal(x.res)
	x.Init(v, x.fresh(x.res))
	return v
}

func (x *fixture) assign(p *ir.Inst) {
	value := x.fresh(p.Type.Elem)
	x.Drop(p)
	x.Init(p, value)
}

func (x *fixture) succeed(result *ir.Inst) {
	x.assign(x.out)
	x.Return(result)
}

func (x *fixture) fail(err *ir.Inst) {
	x.Drop(x.out)
	x.Throw(err)
}

// isAccepted runs the ownership check.
func (x *fixture) isAccepted() bool {
	var sink diag.Sink
	Check(x.Func, &sink)
	return sink.Errors() == 0
}

func mustVerify(t testing.TB, m *ir.Module, f *ir.Func) {
	t.Helper()
	if err := ir.Verify(m); err != nil {
		t.Fatalf("%v\n%v", err, m)
	}
	if err := Verify(f); err != nil {
		t.Fatalf("%v\n%v", err, m)
	}
}
