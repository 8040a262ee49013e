package opt

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
)

// This file says what the passes leave alone while a function still states its ownership, because the
// result would be right but the rules could no longer show it. Legal code has no such limits.

// hasFlaggedOwners reports whether only run-time flags say which of f's places are full. Folding some
// of the branches on those, and not others, would leave paths that break the rules but are never taken.
func hasFlaggedOwners(f *ir.Func) bool {
	if f.Stage == ir.Legal || !f.MayBeFlagged() {
		return false
	}
	isFlagged := func(in *ir.Inst) bool { return in.Flags&ir.Flagged != 0 }
	hasFlaggedParams := func(r *ir.Region) bool { return slices.ContainsFunc(r.Params, isFlagged) }
	for in := range f.Body.All() {
		if isFlagged(in) || slices.ContainsFunc(in.Results(), isFlagged) || slices.ContainsFunc(in.Regions(), hasFlaggedParams) {
			return true
		}
	}
	return hasFlaggedParams(f.Body)
}

// isFollowed reports whether the rules follow each value of type t in f, so that none may be shared or merged with another.
func isFollowed(f *ir.Func, t *ir.Type) bool {
	return f.Stage != ir.Legal && (t.Owned || t.NonEscaping)
}

func isFollowedPlace(f *ir.Func, x *ir.Inst) bool {
	return x.Type.Kind == ir.Pointer && isFollowed(f, x.Type.Elem)
}

// makesDependence reports whether the value of in is followed, or is valid only from where it stands.
func makesDependence(f *ir.Func, in *ir.Inst) bool {
	if f.Stage == ir.Legal {
		return false
	}
	return isFollowed(f, in.Type) || in.Op == ir.OpBorrow || in.Op == ir.OpPayload ||
		slices.ContainsFunc(in.Args, func(x *ir.Inst) bool { return holdsNonEscaping(x.Type) })
}

func holdsNonEscaping(t *ir.Type) bool {
	return t.NonEscaping || t.Kind == ir.Pointer && t.Elem.NonEscaping
}

// ownerOf returns the followed place that the address x may lead into, or nil.
func ownerOf(f *ir.Func, x *ir.Inst) *ir.Inst {
	if f.Stage == ir.Legal || x.Type.Kind != ir.Pointer {
		return nil
	}
	x = x.Outermost()
	for x.Op == ir.OpObject || x.Op == ir.OpCall && x.Func.Sig.Lends && len(x.Args) > 0 {
		x = x.Args[0].Outermost()
	}
	if isFollowedPlace(f, x) && (x.Op == ir.OpVar || x.Op == ir.OpParam || x.Op == ir.OpResult) {
		return x
	}
	return nil
}

// holdsBorrow reports whether x is an address inside an owner, or is made of one. Once stored or returned it is
// a raw pointer, which may outlive the owner's value; seen through, it would be a borrow that does.
func holdsBorrow(f *ir.Func, x *ir.Inst) bool {
	isBorrow := func(x *ir.Inst) bool { return ownerOf(f, x) != nil }
	return isBorrow(x) || x.Op == ir.OpMake && slices.ContainsFunc(x.Args, isBorrow)
}

// onlyBorrows reports whether the body of f means the same to the rules whatever places it is given:
// it neither fills nor empties them, and hands back nothing that depends on them.
func onlyBorrows(f *ir.Func) bool {
	if f.Stage == ir.Legal {
		return true
	}
	for i, param := range f.Body.Params {
		if holdsNonEscaping(param.Type) || f.Sig.Params[i].Convention == ir.ByOut && isFollowedPlace(f, param) {
			return false
		}
	}
	for in := range f.Body.All() {
		for i, arg := range in.Args {
			if in.Op == ir.OpReturn && (holdsBorrow(f, arg) || holdsNonEscaping(arg.Type)) {
				return false
			}
			if owner := ownerOf(f, arg); owner != nil && owner.Op != ir.OpVar && in.FillsOrEmpties(i) && arg.Type.Elem.Owned {
				return false
			}
		}
	}
	return true
}

// changesOnlyWholeOwners reports whether each owned place that a call in f may change is reached by fields alone,
// and shares its owner with no other argument. The callee's changes then end no borrow that it goes on using.
func changesOnlyWholeOwners(f *ir.Func, call *ir.Inst) bool {
	for i, arg := range call.Args {
		owner := ownerOf(f, arg)
		if owner == nil || call.Func.Sig.Params[i].Convention != ir.ByInOut || !isFollowedPlace(f, arg) {
			continue
		}
		for arg.Op == ir.OpField {
			arg = arg.Args[0]
		}
		sharesOwner := func(x *ir.Inst) bool { return ownerOf(f, x) == owner }
		if arg != owner || owner.Op == ir.OpResult ||
			slices.ContainsFunc(call.Args[:i], sharesOwner) || slices.ContainsFunc(call.Args[i+1:], sharesOwner) {
			return false
		}
	}
	return true
}
