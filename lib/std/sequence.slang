/// A container that `for (let x in c)` and `for (inout x in c)` can walk, lending each element in turn.
public interface ISequence
{
    public associatedtype Element;
    public property int64_t count { get; }
    public __subscript(int64_t index) -> Element { ref; }
}
