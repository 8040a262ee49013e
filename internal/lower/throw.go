package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// A handler is a catch whose do block is being lowered.
type handler struct {
	start *label
	// takes is the type of the error, or nil in a catch-all.
	takes *types.Type
	// declared counts the variables that were declared before the do block.
	declared int
	// A catch-all keeps an owned error in a slot for its type; prologue declares those.
	slots    map[*types.Type]*ir.Inst
	prologue []*ir.Inst
}

// catch lowers `do B catch H` as Block { Block { B; exit outer }; H }, where an error leaves the inner Block.
func (f *function) catch(s *typed.Catch) {
	h := &handler{start: f.newLabel(), declared: f.declared}
	if s.Error != nil {
		h.takes = f.concrete(s.Error.Type)
	}
	lazy.Put(&f.handlers, s, h)
	end, start := f.newLabel(), len(f.b.Region.Insts)
	f.scoped(func() {
		f.statements(s.Body.Stmts)
		f.fallTo(end)
	})
	if h.start.reached {
		f.enclose(start, h.start, nil)
		f.scoped(func() {
			if s.Error != nil {
				err := f.b.AddResult(h.start.inst, f.irType(h.takes))
				lazy.Put(&f.locals, s.Error, f.localHolding(s.Error, h.takes, err))
			}
			f.statements(s.Handler.Stmts)
			f.fallTo(end)
		})
	}
	f.enclose(start, end, h.prologue)
}

func (f *function) throw(s *typed.Throw) {
	outlived := 0
	if s.Handler != nil {
		outlived = f.handlers[s.Handler].declared
	}
	f.fullStatement(func() { f.raise(f.leavingValue(s.X, outlived), f.typeOf(s.X), s.Handler) })
}

// raise passes an error of type t to a catch, or to the caller if that is nil.
func (f *function) raise(err *ir.Inst, t *types.Type, to *typed.Catch) {
	f.throws++
	h := f.handlers[to]
	switch {
	case h == nil && f.inst.proto.throws == nil:
		// Substitution has made a callee throw where the generic code could not tell.
		f.discard(err, t)
		f.b.Trap("uncaught error")
	case h == nil && f.unwinding == nil:
		f.b.Throw(f.coerce(err, t, f.inst.proto.throws))
	case h == nil:
		f.exit(f.unwinding, f.coerce(err, t, f.inst.proto.throws))
	case h.takes != nil:
		f.exit(h.start, f.coerce(err, t, h.takes))
	default:
		if f.isOwned(t) {
			f.b.Init(f.errorSlot(h, t), err)
		}
		f.exit(h.start)
	}
}

// errorSlot returns the variable that keeps an error until a catch-all ends, as a named catch's parameter would.
func (f *function) errorSlot(h *handler, t *types.Type) *ir.Inst {
	if h.slots[t] == nil {
		slot := f.b.New(ir.OpVar, f.b.Types.Pointer(f.irType(t))).With(ir.Temporary)
		lazy.Put(&h.slots, t, slot)
		h.prologue = append(h.prologue, slot, f.dropLater(slot, t))
	}
	return h.slots[t]
}

// guardingOutParameters runs body, which emits the whole function, so that an error leaves
// the owned out parameters empty once every other cleanup has run.
func (f *function) guardingOutParameters(body func()) {
	sig := f.inst.fn.Sig
	declared := sig.Params[:len(f.inst.proto.params)]
	isOwnedOut := func(p ir.Param) bool { return p.Convention == ir.ByOut && p.Type.Elem.Owned }
	if sig.Throws == nil || !slices.ContainsFunc(declared, isOwnedOut) {
		body()
		return
	}
	f.unwinding = f.newLabel()
	if body(); !f.unwinding.reached {
		return
	}
	f.enclose(0, f.unwinding, nil)
	for i, p := range slices.Backward(declared) {
		if isOwnedOut(p) {
			f.drop(f.params[i], f.inst.proto.params[i].typ)
		}
	}
	f.b.Throw(f.b.AddResult(f.unwinding.inst, sig.Throws))
}
