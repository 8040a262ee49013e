package ir

// MarkPrecise flags the floating-point arithmetic of f, and its calls.
func (f *Func) MarkPrecise() {
	for in := range f.Body.All() {
		isArithmetic := in.Op == OpUnary || in.Op == OpBinary || in.Op == OpMath || in.Op == OpAsm
		if in.Op == OpCall || isArithmetic && in.Type.IsNumeric() && in.Type.Scalar.IsFloat() {
			in.With(Precise)
		}
	}
}
