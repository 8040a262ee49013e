#language slang 2026

// The limits on dyn interfaces, and what Slang 2026 removes.
module dyn_interfaces;
interface IPlain {}
dyn interface IGeneric<T> {} // error: E33072

dyn interface IMembers
{
    associatedtype Item; // error: E33073
    void generic<T>(T x); // error: E33074
    [mutating] void change(); // error: E33075
    [Differentiable] float slope(float x); // error: E33076
}

dyn interface IDerived : IPlain {} // error: E33077
dyn interface IVoice {}
[__NonCopyableType] struct Unique {}
struct Late {}
extension Late : IVoice {} // error: E33078
struct Unsized : IVoice { int data[]; } // error: E33079
struct Holder : IVoice { Unique unique; } // error: E33081
struct Generic<T> : IVoice {} // error: E33082
struct Child : Late {} // error: E30811
[RemovedSince(2026, "gone")] void gone() {}
struct Point { int x; }

void removed()
{
    IVoice voice = {}; // error: E30524
    gone(); // error: E31207
    let p = (Point)0; // warning: E30087
}
