/// A read-only view of consecutive bytes of text. Unlike a String's, they need not end with a NUL.
[__NonEscapable]
public struct StringView : __IText, IComparable
{
    private Ptr<uint8_t> first = nullptr;
    private int64_t size = 0;

    /// Makes an empty view.
    public __init() {}

    __implicit_conversion(100)
    public __init(String text)
    {
        first = text.__bytes();
        size = text.getLength();
    }

    /// Views `count` bytes at `bytes`. The caller answers for how long they live.
    public __init(Ptr<uint8_t> bytes, int64_t count)
    {
        checkCount(count);
        first = bytes;
        size = count;
    }

    public Ptr<uint8_t> __bytes() { return first; }
    public int64_t getLength() { return size; }
    public property int length { get { return int(size); } }

    /// Copies the text.
    public String toString() { return __copyText(first, size); }

    public bool equals(StringView other) { return __sameText(this, other); }
    public bool lessThan(StringView other) { return __compareText(this, other) < 0; }
    public bool lessThanOrEquals(StringView other) { return __compareText(this, other) <= 0; }
}

public extension String
{
    /// Copies the bytes of a view.
    public __init(StringView text) { this = text.toString(); }
}
