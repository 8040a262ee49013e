package types

import (
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
)

// Apply substitutes generic arguments in t.
func (tb *Table) Apply(t *Type, args []*Type) *Type {
	if t.IsConcrete() {
		return t
	}
	return tb.Subst(t, Subst{Args: args})
}

// Subst substitutes in t and reduces whatever that makes known: projections, expansions and arithmetic.
// A parameter whose argument is missing or nil stays.
func (tb *Table) Subst(t *Type, s Subst) *Type {
	if t.IsConcrete() {
		return t
	}
	sub := substituter{Table: tb, Subst: s}
	return sub.apply(t)
}

// SubstRef substitutes in a reference's arguments.
func (tb *Table) SubstRef(r Ref, s Subst) Ref {
	if r.IsConcrete() {
		return r
	}
	sub := substituter{Table: tb, Subst: s}
	var scratch [8]*Type
	return tb.Ref(r.Decl, sub.applyAll(r.Args(), scratch[:0]))
}

// SubstAll substitutes in each of a list of generic arguments.
func (tb *Table) SubstAll(list []*Type, s Subst) []*Type {
	sub := substituter{Table: tb, Subst: s}
	return sub.applyAll(list, make([]*Type, 0, len(list)))
}

// IsDeep reports a type that a walk should remember having seen. Types share their parts,
// so a deep one can be exponentially larger as a tree.
func (t *Type) IsDeep() bool { return t.depth >= 6 }

// FindParam returns a generic parameter in t that passes a test, or nil.
func (t *Type) FindParam(test func(*Decl) bool) *Decl { return t.find(Param, hasParam, test, nil) }

// FindExtern is like FindParam, for the structs that t mentions if any of them is extern.
func (t *Type) FindExtern(test func(*Decl) bool) *Decl { return t.find(Named, hasExtern, test, nil) }

func (t *Type) find(kind Kind, trait traits, test func(*Decl) bool, seen map[*Type]bool) *Decl {
	if t.traits&trait == 0 || seen[t] {
		return nil
	}
	if seen == nil && t.IsDeep() {
		seen = map[*Type]bool{}
	}
	if seen != nil {
		seen[t] = true
	}
	if t.Kind == kind && test(t.Decl) {
		return t.Decl
	}
	for _, arg := range t.Args {
		if found := arg.find(kind, trait, test, seen); found != nil {
			return found
		}
	}
	return nil
}

type substituter struct {
	*Table
	Subst Subst
	// pending is an element of a pack that is itself of unknown length, while a pattern is expanded over it.
	pending bool
	// verbatim forbids reductions.
	verbatim bool
	memo     map[*Type]*Type
}

func (s *substituter) applyAll(list, into []*Type) []*Type {
	for _, t := range list {
		into = append(into, s.apply(t))
	}
	return into
}

func (s *substituter) apply(t *Type) *Type {
	if t.IsConcrete() {
		return t
	}
	if !t.IsDeep() {
		return s.rewrite(t)
	}
	done := s.memo[t]
	if done == nil {
		done = s.rewrite(t)
		lazy.Put(&s.memo, t, done)
	}
	return done
}

func (s *substituter) rewrite(t *Type) *Type {
	if s.verbatim && t.Kind != Param {
		return s.intern(*t, s.applyAll(t.Args, nil))
	}
	switch t.Kind {
	case Param:
		if i := t.Decl.Index; i < len(s.Subst.Args) && s.Subst.Args[i] != nil {
			return s.Subst.Args[i]
		}
		return t
	case Opened:
		if int(t.Int) < len(s.Subst.Opened) && s.Subst.Opened[t.Int] != nil {
			return s.Subst.Opened[t.Int]
		}
	case Each:
		return s.element(s.apply(t.Elem()))
	case Expand:
		return s.expand(t.Elem())
	case PackQuery:
		// The arm not taken may make no sense, or recur for ever.
		if PackOp(t.Int) == Branch {
			if empty, known := s.apply(t.Args[0]).IsEmptyPack(); known && empty {
				return s.apply(t.Args[1])
			} else if known {
				return s.apply(t.Args[2])
			}
		}
	case Choice:
		if cond := s.apply(t.Args[0]); cond.IsProvisional() {
			break
		} else if cond.Kind == Const && cond.Int != 0 {
			return s.apply(t.Args[1])
		} else if cond.Kind == Const {
			return s.apply(t.Args[2])
		}
	}
	var scratch [4]*Type
	return s.Rebuild(t, s.applyAll(t.Args, scratch[:0]))
}

// Rebuild returns t with other arguments, reduced.
func (tb *Table) Rebuild(t *Type, args []*Type) *Type {
	switch t.Kind {
	case Pack:
		return tb.Pack(args...)
	case Projection:
		return tb.Projection(t.Decl, append([]*Type(nil), args...))
	case Expand:
		return tb.Expand(args[0])
	case Each:
		return tb.Each(args[0])
	case PackQuery:
		return tb.Query(PackOp(t.Int), args...)
	case Arith:
		return tb.Arith(scalar.Op(t.Int), t.Scalar, args...)
	case Cast:
		return tb.Cast(args[0], t.Scalar)
	case Choice:
		return tb.Choice(args[0], args[1], args[2])
	case Measure:
		return tb.Measure(args[0], args[1], t.Int == 1)
	}
	return tb.intern(Type{Kind: t.Kind, Scalar: t.Scalar, Int: t.Int, Decl: t.Decl}, args)
}

func (s *substituter) element(pack *Type) *Type {
	pack = pack.Untupled()
	if s.Subst.Element == 0 || pack.Kind != Pack {
		return s.Each(pack)
	}
	if s.Subst.Element > len(pack.Args) {
		return s.Error
	}
	elem := pack.Args[s.Subst.Element-1]
	if s.pending {
		return s.Each(elem)
	}
	return elem
}

func (s *substituter) expand(pattern *Type) *Type {
	inner := substituter{Table: s.Table, Subst: Subst{Args: s.Subst.Args, Opened: s.Subst.Opened}}
	first := pattern.FirstEach()
	if first == nil {
		return s.Error
	}
	over := inner.apply(first.Elem()).Untupled()
	if over.Kind != Pack {
		return s.Expand(inner.apply(pattern))
	}
	results := make([]*Type, len(over.Args))
	for i, elem := range over.Args {
		inner.Subst.Element, inner.pending, inner.memo = i+1, elem.IsPack(), nil
		results[i] = inner.apply(pattern)
		if inner.pending {
			results[i] = s.Expand(results[i])
		}
	}
	return s.Pack(results...)
}

// Rename replaces generic parameters in t and reduces nothing, so the arguments need be no real types.
func (tb *Table) Rename(t *Type, args []*Type) *Type {
	sub := substituter{Table: tb, Subst: Subst{Args: args}, verbatim: true}
	return sub.apply(t)
}

// Match walks a pattern and a type in step. It goes on to the arguments where visit returns true and the two have
// one constructor. A deep pair is visited once.
func Match(pattern, t *Type, visit func(pattern, t *Type) bool) {
	var seen map[[2]*Type]bool
	var walk func(pattern, t *Type)
	walk = func(pattern, t *Type) {
		if pair := [2]*Type{pattern, t}; seen[pair] {
			return
		} else if pattern.IsDeep() {
			lazy.Put(&seen, pair, true)
		}
		if visit(pattern, t) && pattern.Kind == t.Kind && pattern.Decl == t.Decl && len(pattern.Args) == len(t.Args) {
			for i, arg := range pattern.Args {
				walk(arg, t.Args[i])
			}
		}
	}
	walk(pattern, t)
}
