/// A container that `for (let x in c)` and `for (inout x in c)` can walk, lending each element in turn.
public interface ISequence
{
    public associatedtype Element;
    public property int64_t count { get; }
    public __subscript(int64_t index) -> Element { ref; }
}

/// A sequence whose elements can be changed even where the sequence itself cannot.
public interface __IMutableView {}

/// A container whose `[]` takes keys. `for ... in` walks the first `count` of its `__entries`.
public interface __IKeyed {}
