package lifetime

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/ownership"
)

// A keeper says how long the references in a place stay there: until owner is changed, or code has one of threats.
type keeper struct {
	// owner is the variable that the place is in, directly or through objects and containers. It is nil if there is none.
	owner   *ir.Inst
	threats effect
}

func (b *body) keeperOf(place *ir.Inst) keeper {
	var k keeper
	for place = place.Outermost(); place.Op == ir.OpObject || isContainerElement(place); place = place.Args[0].Outermost() {
		if place.Op == ir.OpObject {
			k.threats |= unlinks
		}
	}
	if b.families.factsOf(place)&exposed != 0 {
		k.threats |= unlinks
	}
	param := slices.Index(b.f.Body.Params, place)
	var captured capture
	captured.closure, captured.field = ownership.CaptureRead(place)
	switch {
	case place.Op == ir.OpVar && !place.Type.Elem.NonEscaping:
		k.owner = place
	case param >= 0 && b.f.Sig.Params[param].Convention == ir.ByBorrow && place.Type.Elem.Counted() != nil:
		// The caller keeps a reference that is an argument as it is.
	case param >= 0 || place.Op == ir.OpGlobal:
		k.threats |= unlinks
	case captured.closure != nil && !b.makers[maker{b.f, captured.closure}]: // and so it outlasts this call
		if k.threats |= unlinksPlace; b.sharedCaptures[captured] {
			k.threats |= unlinks
		}
	default:
		k.threats |= unlinks | releases
	}
	return k
}

// A capture is a field of the closures of one type.
type capture struct {
	closure *ir.Type
	field   uint64
}

// A maker is a function with a type of closure that it makes. Only such a closure can capture its variables.
type maker struct {
	f       *ir.Func
	closure *ir.Type
}

// noteClosure records that f makes a closure, and which of the captures may lead into an
// object or a global: all but variables that own their content.
func (p *program) noteClosure(f *ir.Func, closure *ir.Inst) {
	p.makers[maker{f, closure.Type}] = true
	for i, place := range closure.Args {
		if place.Outermost().Op != ir.OpVar || subject(place).NonEscaping {
			p.sharedCaptures[capture{closure.Type, uint64(i)}] = true
		}
	}
}
