package types

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
)

// IsPack reports a pack, whether or not its elements are known.
func (t *Type) IsPack() bool {
	switch t.Kind {
	case Pack, Expand:
		return true
	case Param:
		return t.Decl.Is(IsPack)
	case PackQuery:
		return PackOp(t.Int) == TrimFirst || PackOp(t.Int) == TrimLast
	}
	return false
}

// IsFixedPack reports a pack whose length is known.
func (t *Type) IsFixedPack() bool {
	return t.Kind == Pack && !slices.ContainsFunc(t.Args, (*Type).IsPack)
}

// IsEmptyPack reports whether a pack is empty, and whether its form tells.
func (t *Type) IsEmptyPack() (empty, known bool) {
	t = t.Untupled()
	if t.Kind != Pack {
		return false, false
	}
	return len(t.Args) == 0, len(t.Args) == 0 || slices.ContainsFunc(t.Args, func(e *Type) bool { return !e.IsPack() })
}

// Untupled returns the pack of a tuple's elements, and any other type as it is.
func (t *Type) Untupled() *Type {
	if t.Kind == Tuple {
		return t.Elem()
	}
	return t
}

// Elements lists a pack's elements; one of unknown length is its own only element.
func (t *Type) Elements() []*Type {
	if t.Kind == Pack {
		return t.Args
	}
	return []*Type{t}
}

// FirstEach returns the first Each in t that no Expand inside t binds, or nil.
func (t *Type) FirstEach() *Type {
	if t.traits&hasEach == 0 {
		return nil
	}
	if t.Kind == Each {
		return t
	}
	for _, a := range t.Args {
		if each := a.FirstEach(); each != nil {
			return each
		}
	}
	return nil
}

// Pack joins elements, splicing packs. A lone pack of unknown length stays as it is.
func (tb *Table) Pack(elems ...*Type) *Type {
	flat := make([]*Type, 0, 8)
	for _, e := range elems {
		if e.Kind == Pack {
			flat = append(flat, e.Args...)
		} else {
			flat = append(flat, e)
		}
		if len(flat) > MaxPackLength {
			diag.Abandon(tb.At, "a pack or tuple can have at most %d elements", MaxPackLength)
		}
	}
	if len(flat) == 1 && flat[0].IsPack() {
		return flat[0]
	}
	return tb.Of(Pack, flat...)
}

// Each returns the current element of a pack.
func (tb *Table) Each(pack *Type) *Type {
	if pack = pack.Untupled(); pack.Kind == Expand {
		return pack.Elem()
	}
	return tb.Of(Each, pack)
}

// Expand returns the pack that a pattern gives.
func (tb *Table) Expand(pattern *Type) *Type {
	if pattern.Kind == Each {
		return pattern.Elem()
	}
	if first := pattern.FirstEach(); first != nil && first.Elem().Kind == Pack {
		return (&substituter{Table: tb}).expand(pattern)
	}
	return tb.Of(Expand, pattern)
}

// Repeat returns a pattern that gives elem once for each element of pack.
func (tb *Table) Repeat(elem, pack *Type) *Type {
	if elem.FirstEach() != nil {
		return tb.Expand(elem)
	}
	return tb.Expand(tb.intern(Type{Kind: PackQuery, Int: int64(Keep)}, []*Type{elem, tb.Each(pack)}))
}

// Query answers a pack query as far as the pack's form allows. Trimming a tuple gives a tuple.
func (tb *Table) Query(op PackOp, args ...*Type) *Type {
	if op == Keep {
		if args[1].FirstEach() == nil {
			return args[0]
		}
		return tb.intern(Type{Kind: PackQuery, Int: int64(op)}, args)
	}
	if args[0].Kind == Tuple {
		answer := tb.Query(op, append([]*Type{args[0].Elem()}, args[1:]...)...)
		if op == TrimFirst || op == TrimLast {
			return tb.Of(Tuple, answer)
		}
		return answer
	}
	if answer := tb.answer(op, args); answer != nil {
		return answer
	}
	return tb.intern(Type{Kind: PackQuery, Int: int64(op)}, args)
}

func (tb *Table) answer(op PackOp, args []*Type) *Type {
	pack := args[0]
	switch {
	case pack.Kind == Error:
		return pack
	case op == Count && pack.Kind == Expand && pack.Elem().FirstEach() != nil:
		return tb.Query(Count, pack.Elem().FirstEach().Elem())
	case op == Count && (pack.Kind == Array || pack.Kind == Vector):
		return pack.Args[1]
	case pack.Kind != Pack:
		return nil
	}
	elems := pack.Args
	switch op {
	case Count:
		total := tb.Const(0)
		for _, e := range elems {
			count := tb.Const(1)
			if e.IsPack() {
				count = tb.Query(Count, e)
			}
			total = tb.Arith(scalar.Add, scalar.Int32, total, count)
		}
		return total
	case Branch:
		if empty, known := pack.IsEmptyPack(); known && empty {
			return args[1]
		} else if known {
			return args[2]
		}
		return nil
	}
	if len(elems) == 0 {
		if op == First || op == Last {
			return tb.Error
		}
		return pack
	}
	end, rest := elems[0], elems[1:]
	if op == Last || op == TrimLast {
		end, rest = elems[len(elems)-1], elems[:len(elems)-1]
	}
	switch {
	case end.IsPack():
		return nil
	case op == First || op == Last:
		return end
	}
	return tb.Pack(rest...)
}
