package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// `discard` runs no cleanup, so it is an error while a __deinit is pending, in the function or in a caller.
// So is a built-in function that ends the invocation.

// A duty is a variable or temporary in scope whose destruction may run a __deinit, or the news that one was moved.
type duty struct {
	of    *variable
	isMet bool
}

// pendingDeinit returns a variable that has yet to be destroyed, or nil.
func (f *function) pendingDeinit() *variable {
	const maxLookedAt = 64 // keeps this cheap enough to ask at every call
	recent := f.duties[max(len(f.duties)-maxLookedAt, 0):]
	for i, d := range slices.Backward(recent) {
		if !d.isMet && !slices.Contains(recent[i:], duty{d.of, true}) {
			return d.of
		}
	}
	return nil
}

// noteDuty logs that p, if it is a whole variable, now holds a value or no longer does.
func (f *function) noteDuty(p *place, isMet bool) {
	if p.kind == variablePlace && p.root.storage <= localVariable && f.repr(p.typ).hasHooks {
		f.duties = append(f.duties, duty{p.root, isMet})
	}
}

func (f *function) discardStatement() {
	f.inst.discard = f.b.Span
	if v := f.pendingDeinit(); v != nil {
		f.errorf(inCode, diag.DiscardSkipsDeinit, "'discard' would skip the destructor of %s", v.describe())
	} else if f.isForGPU() {
		f.discardFragment()
		return
	} else {
		f.errorf(whenRun, diag.Unsupported, "'discard' has no meaning in a CPU program")
	}
	f.b.Trap("discard")
}

// rejectDiscardingCalls reports each call that may discard while its caller has a __deinit pending.
func rejectDiscardingCalls(needed []*instance) {
	work := slices.DeleteFunc(slices.Clone(needed), func(in *instance) bool { return in.discard == source.Span{} })
	if len(work) == 0 {
		return
	}
	// culprits gives the function that holds what each instance may reach.
	callers, culprits := callersOf(needed), map[*instance]*instance{}
	for _, in := range work {
		culprits[in] = in
	}
	for i := 0; i < len(work); i++ {
		for _, caller := range callers[work[i]] {
			if culprits[caller] == nil {
				culprits[caller] = culprits[work[i]]
				work = append(work, caller)
			}
		}
	}
	for _, in := range work {
		for _, e := range in.calls {
			switch culprit := culprits[e.to]; {
			case e.pending == nil || culprit == nil || e.to.key.role == destroyGlue:
			case culprit.builtin:
				in.errorf(inCode, diag.DiscardSkipsDeinit, e.at, "this call may end the shader by '%s', which would skip the destructor of %s",
					culprit.key.ref.Decl.Name, e.pending.describe())
			default:
				in.errorf(inCode, diag.DiscardSkipsDeinit, e.at, "this call may 'discard', which would skip the destructor of %s", e.pending.describe()).
					Notef(culprit.discard, "the 'discard' is here")
			}
		}
	}
}
