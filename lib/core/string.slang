// Text. Every program that has a string literal reads the two structs, so they hold only what
// makes, copies and destroys a value; the rest is in extensions.

/// C's `const char*`: the address of NUL-terminated text that something else owns.
struct NativeString
{
    __init() { this = ""; }

    /// Points into `value`, and so is valid until that is changed, moved or destroyed.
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
    // The bytes lie in one of three places, which the low two bits of `header` tell apart; its other
    // bits are the size. Short text lies inside the value, over `outside` and `capacity`. So neither it
    // nor a literal allocates, nothing points at the value itself, and all-zero bytes are the empty string.
    private int64_t header = 0;
    private Ptr<uint8_t> outside = nullptr;
    private int64_t capacity = 0; // counts the NUL; zero for a literal

    private static const int64_t inside = 0;
    private static const int64_t inLiteral = 1;
    private static const int64_t onHeap = 2;
    private static const int64_t roomInside = 16;

    __init() {}

    __implicit_conversion(150)
    __init(NativeString value) { this = __copyText(__convert<Ptr<uint8_t>>(value), __textSize(value)); }

    /// Spells a number: an integer in decimal, and a floating-point one as `%g` does.
    __init<T : __BuiltinArithmeticType>(T val) { this = __numberText(val); }

    __copy(This other)
    {
        header = other.header;
        outside = other.outside;
        capacity = other.capacity;
        __target_switch
        {
        case spirv: break; // a GPU has only literals
        default:
            if ((header & 3) == onHeap)
            {
                capacity = (header >> 2) + 1;
                outside = __allocate(capacity);
                __moveBytes(outside, other.outside, capacity);
            }
        }
    }

    __deinit()
    {
        __target_switch
        {
        case spirv: break;
        default: if ((header & 3) == onHeap) __deallocate(outside);
        }
    }

    static String __ofLiteral(NativeString text, int64_t size)
    {
        String literal;
        literal.header = size << 2 | inLiteral;
        literal.outside = __convert<Ptr<uint8_t>>(text);
        return literal;
    }
}

typealias string = String;

/// What the checker turns a string literal into.
String __stringLiteral(NativeString text, int64_t size) { return String.__ofLiteral(text, size); }

/// Bytes that can be read as text: a String, or a view of one.
interface __IText
{
    Ptr<uint8_t> __bytes();
    int64_t getLength();
}

extension String : __IText {}

String __numberText<T : __BuiltinArithmeticType>(T x)
{
    if (T is __BuiltinFloatingPointType) return __formatNumber("%g", x);
    let isNegative = x < T(0);
    var rest = isNegative ? 0 - uint64_t(x) : uint64_t(x);
    int64_t size = isNegative ? 2 : 1;
    for (var higher = rest; higher >= 10; higher /= 10) size++;

    String text;
    let first = text.__extend(size);
    do first[--size] = uint8_t('0' + rest % 10);
    while ((rest /= 10) != 0);
    if (isNegative) *first = '-';
    return text;
}

String __copyText(Ptr<uint8_t> bytes, int64_t size)
{
    String copy;
    copy.__appendBytes(bytes, size);
    return copy;
}

extension String
{
    /// The number of bytes before the final NUL.
    property int length { get { return int(header >> 2); } }
    int64_t getLength() { return header >> 2; }

    /// The bytes, never null. Moving the string may move them.
    Ptr<uint8_t> __bytes()
    {
        __target_switch
        {
        case spirv: return outside;
        default: return (header & 3) == inside ? __convert<Ptr<uint8_t>>(__addressOf(this)) + sizeof(int64_t) : outside;
        }
    }
}

extension String
{
    /// Adds `other` to the end, in amortized time proportional to its length.
    [mutating] void append(String other) { __appendBytes(other.__bytes(), other.getLength()); }

    [mutating] void __appendBytes(Ptr<uint8_t> from, int64_t count)
    {
        if (count > 0) __moveBytes(__extend(count), from, count);
    }

    /// Lengthens the text by `count` bytes, which the caller must fill, and returns the first of them.
    [mutating] Ptr<uint8_t> __extend(int64_t count)
    {
        let size = getLength();
        if (size + count >= __room()) __relocate(max(size + count + 1, __room() * 2));
        header += count << 2;
        let first = __bytes() + size;
        first[count] = 0;
        return first;
    }

    /// Shortens the text to `size` bytes, which is less than it has.
    [mutating] void __truncate(int64_t size)
    {
        header = size << 2 | header & 3;
        if ((header & 3) == inLiteral) __relocate(size + 1);
        __bytes()[size] = 0;
    }

    /// How many bytes may be written, the NUL included.
    int64_t __room() { return (header & 3) == inside ? roomInside : capacity; }

    /// Moves the text to where there is `room`, which is more than it has now.
    [mutating] [noinline] void __relocate(int64_t room)
    {
        let size = getLength();
        let old = __bytes();
        if ((header & 3) == onHeap)
        {
            outside = __reallocate(old, room);
            capacity = room;
            return;
        }
        let fitsInside = room <= roomInside;
        header = size << 2;
        let first = fitsInside ? __bytes() : __allocate(room);
        __moveBytes(first, old, size);
        first[size] = 0;
        if (fitsInside) return;
        header |= onHeap;
        outside = first;
        capacity = room;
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
    bool equals(String other) { return __sameText(this, other); }
    bool lessThan(String other) { return __compareText(this, other) < 0; }
    bool lessThanOrEquals(String other) { return __compareText(this, other) <= 0; }
}

bool __sameText<T : __IText>(T a, T b)
{
    let size = a.getLength();
    if (size != b.getLength()) return false;
    // For short text, two words that may overlap cost less than a call.
    if (size < 4 || size > 16) return __compareBytes(a.__bytes(), b.__bytes(), size) == 0;
    if (size < 8) return __sameEnds<uint>(a.__bytes(), b.__bytes(), size);
    return __sameEnds<uint64_t>(a.__bytes(), b.__bytes(), size);
}

bool __sameEnds<Word : __BuiltinIntegerType>(Ptr<uint8_t> a, Ptr<uint8_t> b, int64_t size)
{
    let last = size - sizeof(Word);
    return (__loadWord<Word>(a) ^ __loadWord<Word>(b) | __loadWord<Word>(a + last) ^ __loadWord<Word>(b + last)) == 0;
}

/// Reads a Word at any alignment.
uint64_t __loadWord<Word : __BuiltinIntegerType>(Ptr<uint8_t> bytes)
{
    var word = Word(0);
    __moveBytes(__convert<Ptr<uint8_t>>(&word), bytes, sizeof(Word));
    return uint64_t(word);
}

int64_t __compareText<T : __IText>(T a, T b)
{
    let order = __compareBytes(a.__bytes(), b.__bytes(), min(a.getLength(), b.getLength()));
    return order != 0 ? order : a.getLength() - b.getLength();
}

/// Returns the sdbm hash of the bytes, taken as signed. Host code relies on exactly this function.
int getStringHash(String string)
{
    let bytes = string.__bytes();
    __target_switch
    {
    case spirv: return __hashLiteral(bytes);
    default:
        int hash = 0;
        for (int64_t i = 0; i < string.getLength(); i++) hash = hash * 65599 + int(int8_t(bytes[i]));
        return hash;
    }
}

__intrinsic_op(hashLiteral) int __hashLiteral(Ptr<uint8_t> text);
