package ir

// tangentProblem says what is wrong with the Tangent of t, or returns "".
func (v *verifier) tangentProblem(t *Type) string {
	tangent := t.Tangent
	if tangent == nil {
		return ""
	}
	for i, j := range tangent.Fields {
		if j != NoTangent && (i >= t.Parts() || j >= tangent.Type.Parts() || tangent.Type.Part(j) != v.types.TangentOf(t.Part(i))) {
			return "the tangent of a field is not in the field that is named for it"
		}
	}
	place := v.types.Pointer(tangent.Type)
	switch {
	case !v.isOptional(tangent.Zero, &Signature{Result: tangent.Type}):
		return "zero is not a function of the module that gives a tangent"
	case !v.isOptional(tangent.Add, &Signature{Params: []Param{{place, ByInOut}, {place, ByBorrow}}, Result: v.types.Void()}):
		return "add is not a function of the module that adds one tangent to another"
	case tangent.Buffer != nil && !v.funcs[tangent.Buffer.Reach]:
		return "the buffer names a function outside the module"
	}
	return ""
}

// isOptional reports whether f is nil, or a function of the module with a signature.
func (v *verifier) isOptional(f *Func, sig *Signature) bool {
	return f == nil || v.funcs[f] && f.Sig.Equal(sig)
}

// derivativeProblem says what is wrong with the Rules or Request of f, or returns "".
func (v *verifier) derivativeProblem(f *Func) string {
	if r := f.Request; r != nil {
		if f.Body != nil || !v.funcs[r.Primal] || !v.hasSoundRules(r.Primal) || !v.isDerivative(f, r.Primal, r.Direction) {
			return "the request does not match a function of the module that has rules"
		}
	}
	switch r := f.Rules; {
	case r == nil:
	case !v.hasSoundRules(f):
		return "the rules name something that has no tangent"
	case !v.isDerivative(r.Forward, f, Forward) || !v.isDerivative(r.Backward, f, Backward):
		return "a custom derivative has the wrong signature"
	}
	return ""
}

func (v *verifier) hasSoundRules(f *Func) bool {
	if f.Rules == nil || len(f.Rules.Params) != len(f.Sig.Params) {
		return false
	}
	for i, p := range f.Sig.Params {
		if f.Rules.Params[i] && v.types.TangentOf(p.Type) == nil {
			return false
		}
	}
	return !f.Rules.Result || v.types.TangentOf(f.Sig.Result) != nil
}

func (v *verifier) isDerivative(f, primal *Func, direction Direction) bool {
	return v.isOptional(f, v.types.DerivativeSignature(primal.Sig, primal.Rules.Params, primal.Rules.Result, direction))
}
