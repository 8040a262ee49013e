// Attributes and modifiers in the wrong place or with the wrong arguments.

[Imaginary] void unknown() {} // warning: E31000
[ForceInline(1, 2)] void counted() {} // error: E31001
[Flags] struct NotAnEnum {} // error: E31002
[deprecated(1)] void numbered() {} // error: E33071
[allow("no-such-warning")] void lenient() {} // error: E31111
[anyValueSize(100000)] interface IHuge {} // error: E31121
[__AttributeUsage(1000)] struct BadAttribute {} // error: E31120
[__AttributeUsage(_AttributeTargets.Var)] struct GenericAttribute<T> {} // error: E31125
[UnscopedEnum] enum class Both { A } // error: E31202
public internal void visible() {} // error: E31202
out struct Output {} // error: E31201
private void hidden() {} // error: E30603
internal namespace inside {} // error: E36005
void local() { type_param T; } // error: E30305
void twice(in out in int x) {} // error: E31202
struct Undecided { [mutating] [nonmutating] void change() {} } // error: E31002
struct Packed { static int bits : 4; } // error: E31201
struct Hollow { property void nothing { get {} } } // error: E30009
