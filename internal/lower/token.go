package lower

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/types"
)

// The ownership check follows only owned values, but two of its rules hold for plain ones too: a moved variable is
// not used, and a payload is not borrowed across a change to its Optional. So such a variable or borrow gets
// a token, an empty owned Optional of the same name, which goes through whatever the plain value does.

func (l *lowerer) tokenType() *types.Type {
	return l.table.Of(types.Optional, l.table.Declared(l.prog.Core("__Token"), nil))
}

// newToken declares a token in the current scope.
func (f *function) newToken(name string) *ir.Inst {
	t := f.tokenType()
	token := f.b.Var(f.irType(t), name)
	f.b.Init(token, f.b.Zero(token.Type.Elem))
	f.b.Append(f.dropLater(token, t))
	f.scope.hasCleanups = true
	return token
}

// renew mirrors an assignment in a token.
func (f *function) renew(token *ir.Inst) {
	f.drop(token, f.tokenType())
	f.b.Init(token, f.b.Zero(token.Type.Elem))
}

// useToken mirrors a use of p, if that has a token.
func (f *function) useToken(p *place) {
	if p.token != nil {
		f.b.Borrow(p.token, "")
	}
}

// renewVariable mirrors an assignment to p, if that is a variable with a token.
func (f *function) renewVariable(p *place) {
	if p.token != nil && p.kind == variablePlace {
		f.renew(p.token)
	}
}

// moveToken mirrors a move from p, if that is a variable with a token.
func (f *function) moveToken(p *place) {
	if p.token != nil && p.kind == variablePlace {
		f.b.Forget(f.b.Take(p.token))
	}
}

// A payloadLoan is a name for the plain payload of an Optional, or for part of one.
type payloadLoan struct {
	payload *place
	token   *ir.Inst
}

// watchPayload gives a token to a name for a place, if that lies in a plain payload of one of the function's variables.
func (f *function) watchPayload(view *place) {
	var payload *place
	for step := view.base; step != nil; step = step.base {
		if step.kind == payloadPlace && payload == nil {
			payload = step
		}
	}
	if payload == nil || f.isOwned(payload.typ) || payload.isLent() || payload.root.storage > inoutParameter {
		return
	}
	token := f.newToken(spell(payload.base))
	view.token = f.b.Borrow(f.b.Payload(token, 0), view.inst.Text())
	view.token.Span = view.inst.Span
	f.payloadLoans = append(f.payloadLoans, payloadLoan{payload, token})
}

// breakPayloadLoans mirrors a change in the tokens of the Optionals that it may empty.
func (f *function) breakPayloadLoans(changed *place) {
	for _, loan := range slices.Backward(f.payloadLoans) {
		if overlaps(loan.payload, changed) && !liesInside(changed, loan.payload) {
			f.renew(loan.token)
		}
	}
}
