// Text. Every program that has a string literal reads the two structs, so they hold only what
// makes, copies and destroys a value; the rest is in extensions.

/// C's `const char*`: the address of NUL-terminated text that something else owns.
struct NativeString
{
    __init() { this = ""; }

    /// Points into `value`, and so is valid until that is changed or destroyed.
    __implicit_conversion(150)
    __init(String value) { this = __convert<NativeString>(value.__bytes()); }
}

extension NativeString
{
    Ptr<void> getBuffer() { return __convert<Ptr<void>>(this); }

    /// The number of bytes before the NUL.
    property int length { get { return getLength(); } }
    int getLength() { return int(__textSize(this)); }
}

/// Returns the number of bytes before the NUL. A null pointer has none.
int64_t __textSize(NativeString text)
{
    let bytes = __convert<Ptr<uint8_t>>(text);
    if (bytes == nullptr) return 0;
    int64_t size = 0;
    while (bytes[size] != 0) size++;
    return size;
}

/// UTF-8 text that owns its bytes and ends them with a NUL.
struct String : IComparable
{
    // With a capacity of zero the bytes are a literal's, or null, and are neither changed nor freed.
    // So a literal allocates nothing, and a String of all-zero bytes is the empty one.
    private Ptr<uint8_t> bytes = nullptr;
    private int64_t size = 0;
    private int64_t capacity = 0; // counts the NUL

    __init() {}

    __implicit_conversion(150)
    __init(NativeString value) { this = __copyText(value); }

    /// Spells a number: an integer in decimal, and a floating-point one as `%g` does.
    __init<T : __BuiltinArithmeticType>(T val) { this = __numberText(val); }

    __copy(This other)
    {
        size = other.size;
        capacity = other.capacity == 0 ? 0 : other.size + 1;
        bytes = other.capacity == 0 ? other.bytes : __allocate(other.size + 1);
        if (capacity != 0) __moveBytes(bytes, other.bytes, capacity);
    }

    __deinit()
    {
        if (capacity != 0) __deallocate(bytes);
    }

    static String __ofLiteral(NativeString text, int64_t size)
    {
        String literal;
        literal.bytes = __convert<Ptr<uint8_t>>(text);
        literal.size = size;
        return literal;
    }
}

typealias string = String;

/// What the checker turns a string literal into.
String __stringLiteral(NativeString text, int64_t size) { return String.__ofLiteral(text, size); }

String __numberText<T : __BuiltinArithmeticType>(T x)
{
    if (T is __BuiltinFloatingPointType) return __formatNumber("%g", x);
    if (T is __BuiltinSignedIntegerType) return __formatNumber("%lld", x);
    return __formatNumber("%llu", x);
}

String __copyText(NativeString text)
{
    String copy;
    copy.__appendBytes(__convert<Ptr<uint8_t>>(text), __textSize(text));
    return copy;
}

extension String
{
    /// The number of bytes before the final NUL.
    property int length { get { return int(size); } }
    int64_t getLength() { return size; }

    /// The bytes, never null.
    Ptr<uint8_t> __bytes() { return bytes != nullptr ? bytes : __convert<Ptr<uint8_t>, NativeString>(""); }
}

extension String
{
    /// Adds `other` to the end, in amortized time proportional to its length.
    [mutating] void append(String other) { __appendBytes(other.bytes, other.size); }

    [mutating] void __appendBytes(Ptr<uint8_t> from, int64_t count)
    {
        if (count > 0) __moveBytes(__extend(count), from, count);
    }

    /// Lengthens the text by `count` bytes, which the caller must fill, and returns the first of them.
    [mutating] Ptr<uint8_t> __extend(int64_t count)
    {
        let start = size;
        size += count;
        if (size >= capacity)
        {
            let wasLiteral = capacity == 0;
            let old = bytes;
            capacity = max(size + 1, capacity * 2);
            bytes = wasLiteral ? __allocate(capacity) : __reallocate(old, capacity);
            if (wasLiteral) __moveBytes(bytes, old, start);
        }
        bytes[size] = 0;
        return bytes + start;
    }
}

// Taking `left` over lets a chain of additions grow one buffer.
String operator+(__consuming String left, String right)
{
    String joined = __move(left);
    joined.append(right);
    return joined;
}

void operator+=(inout String left, String right) { left.append(right); }

// Strings are ordered by their bytes, which is also the order of their code points.
extension String
{
    bool equals(String other) { return size == other.size && __compare(other) == 0; }
    bool lessThan(String other) { return __compare(other) < 0; }
    bool lessThanOrEquals(String other) { return __compare(other) <= 0; }

    int64_t __compare(String other)
    {
        let common = min(size, other.size);
        for (int64_t i = 0; i < common; i++)
            if (bytes[i] != other.bytes[i]) return int(bytes[i]) - int(other.bytes[i]);
        return size - other.size;
    }
}

/// Returns the sdbm hash of the bytes, taken as signed. Host code relies on exactly this function.
int getStringHash(String string)
{
    let bytes = string.__bytes();
    int hash = 0;
    for (int64_t i = 0; i < string.getLength(); i++) hash = hash * 65599 + int(int8_t(bytes[i]));
    return hash;
}
