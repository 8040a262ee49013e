// Formatted output. The compiler checks and expands a `printf` whose format is a literal; the code
// here interprets formats that are known only at run time.

/// Prints to standard output, by the rules of C's printf.
__intrinsic_op(printf) void printf<each T>(NativeString format, expand each T args);

/// What the compiler turns a `printf` into when its format is not a literal.
void __printfDynamic<each T>(NativeString format, expand each T args)
{
    let text = __format(format, expand each args);
    __write(1, text.__bytes(), text.getLength());
}

/// Stops the program.
[ForceInline] void abort() { __trap("abort was called"); }

/// Stops the program with a message, formatted as by `printf`.
void abort<each T>(NativeString format, expand each T args) { __abort(__format(format, expand each args)); }

/// An error that can say what went wrong.
interface __IExplained
{
    property String message { get; }
}

/// Ends the line that reports an error which left `main`.
void __explainUncaught<T>(T error) where optional T : __IExplained
{
    String rest = "\n";
    if (T is __IExplained) rest = ": " + error.message + "\n";
    __write(2, rest.__bytes(), rest.getLength());
}

/// Returns the text that `printf` would print.
String __format<each T>(NativeString format, expand each T args)
{
    var formatter = __Formatter(format);
    expand __formatArgument(formatter, each args);
    return __move(formatter).finish();
}

void __formatArgument<T>(inout __Formatter formatter, T value)
    where optional T : __Shape
    where optional T : __EnumType
    where optional T : __IPointer
    where optional T : __IText
{
    if (T is __Shape)
    {
        let elements = __convert<Ptr<T.Scalar>>(__addressOf(value));
        if (!formatter.take(__FormatArgument.ofNumber(elements[0]))) return;
        for (int i = 1; i < sizeof(T) / sizeof(T.Scalar); i++) formatter.takeElement(__FormatArgument.ofNumber(elements[i]));
    }
    else if (T is __EnumType)
        formatter.take(__FormatArgument.ofNumber(__tagOf(value)));
    else if (T is __IPointer)
        formatter.take(__FormatArgument.ofNumber(value.__address()));
    else if (T is NativeString)
    {
        let text = (value as NativeString).value;
        formatter.take(__FormatArgument.ofText(__convert<Ptr<uint8_t>>(text), __textSize(text)));
    }
    else if (T is __IText)
        formatter.take(__FormatArgument.ofText(value.__bytes(), value.getLength()));
    else
        __trap("a format takes only numbers, enums, pointers and strings");
}

/// An argument, or one element of it, in each of the forms that a conversion may ask for.
struct __FormatArgument
{
    int64_t asInteger = 0;
    int width = 64; // the bits of `asInteger` that count, if the conversion does not say
    double asReal = 0;
    bool isText = false;
    Ptr<uint8_t> text = nullptr;
    int64_t textSize = 0;

    static __FormatArgument ofNumber<T : __BuiltinType>(T value)
    {
        __FormatArgument argument;
        argument.asInteger = int64_t(value);
        if (sizeof(T) < 8 && !(T is __BuiltinFloatingPointType)) argument.width = 32;
        argument.asReal = double(value);
        return argument;
    }

    static __FormatArgument ofText(Ptr<uint8_t> bytes, int64_t size)
    {
        __FormatArgument argument;
        argument.asInteger = __convert<int64_t>(bytes);
        argument.isText = true;
        argument.text = bytes;
        argument.textSize = size;
        return argument;
    }
}

/// Returns one number as C's snprintf gives it. `spec` is a single conversion, of a `double` if T is
/// a floating-point type and of a 64-bit integer otherwise.
String __formatNumber<T : __BuiltinArithmeticType>(NativeString spec, T x)
{
    uint8_t usual[64] = {};
    let size = __formatNumberInto(&usual[0], countof(usual), spec, x);
    if (size < countof(usual)) return __copyText(&usual[0], size);
    String text;
    __formatNumberInto(text.__extend(size), size + 1, spec, x);
    return text;
}

int64_t __formatNumberInto<T : __BuiltinArithmeticType>(Ptr<uint8_t> buffer, int64_t capacity, NativeString spec, T x)
{
    if (T is __BuiltinFloatingPointType) return __formatFloat(buffer, capacity, spec, double(x));
    if (T is __BuiltinSignedIntegerType) return __formatInt(buffer, capacity, spec, int64_t(x));
    return __formatUint(buffer, capacity, spec, uint64_t(x));
}

/// The part of a conversion between its `%` and its letter.
struct __FormatOptions
{
    String flags;
    int64_t width = 0;
    int64_t precision = -1; // negative if none was given
    bool leftAligned = false;
    int integerWidth = 0; // the bits that a length such as `hh` asks for, or zero

    /// Returns these options in C's syntax, ending in `conversion`.
    String spec(String conversion)
    {
        var result = "%" + flags;
        if (leftAligned) result += "-";
        if (width > 0) result += String(width);
        if (precision >= 0) result += "." + String(precision);
        return __move(result) + conversion;
    }

    /// Returns the bytes, widened with spaces.
    String pad(Ptr<uint8_t> bytes, int64_t size)
    {
        String result;
        if (leftAligned) result.__appendBytes(bytes, size);
        for (var i = size; i < width; i++) result += " ";
        if (!leftAligned) result.__appendBytes(bytes, size);
        return result;
    }
}

/// A reader of one format, which is given the arguments in turn.
struct __Formatter
{
    private Ptr<uint8_t> next;
    private String output;

    // The latest conversion, and what it still needs.
    private __FormatOptions options;
    private uint8_t letter = 0;
    private bool needsWidth = false;
    private bool needsPrecision = false;
    private bool needsValue = false;

    __init(NativeString format) { next = __convert<Ptr<uint8_t>>(format); }

    /// Uses the next argument, and returns whether it was printed: a `*` takes one, and spare ones are ignored.
    [mutating] bool take(__FormatArgument argument)
    {
        if (!needsValue && !readToConversion()) return false;
        if (needsWidth)
        {
            options.width = abs(checkedCount(argument.asInteger));
            if (argument.asInteger < 0) options.leftAligned = true;
            needsWidth = false;
        }
        else if (needsPrecision)
        {
            options.precision = checkedCount(argument.asInteger);
            needsPrecision = false;
        }
        else
        {
            output += convert(argument);
            needsValue = false;
        }
        return !needsValue;
    }

    /// Prints one more element of the vector or matrix whose first was just printed.
    [mutating] void takeElement(__FormatArgument element) { output += ", " + convert(element); }

    [consuming] String finish()
    {
        if (needsValue || readToConversion()) __trap("the format has more conversions than arguments");
        return __move(output);
    }

    /// Copies plain text and then reads one conversion, or returns false at the end of the format.
    [mutating] private bool readToConversion()
    {
        while (*next != 0)
        {
            if (accept('%') && *next != '%')
            {
                readConversion();
                return true;
            }
            output.__appendBytes(next++, 1);
        }
        return false;
    }

    [mutating] private void readConversion()
    {
        options = __FormatOptions();
        for (; nextIsOneOf("-+ #0"); next++)
        {
            if (*next == '-') options.leftAligned = true;
            else options.flags.__appendBytes(next, 1);
        }
        needsWidth = accept('*');
        if (!needsWidth) options.width = readCount();
        if (accept('.'))
        {
            needsPrecision = accept('*');
            if (!needsPrecision) options.precision = readCount();
        }
        if (accept('h')) options.integerWidth = accept('h') ? 8 : 16;
        for (; nextIsOneOf("ljztL"); next++) options.integerWidth = 64;
        if (*next == 0) __trap("the format ends inside a conversion");
        letter = *next++;
        needsValue = true;
    }

    private String convert(__FormatArgument argument)
    {
        if (letter != 'p' && argument.isText != (letter == 's')) __trap("an argument does not suit its conversion");
        String conversion;
        *conversion.__extend(1) = letter;
        let spareBits = 64 - (options.integerWidth > 0 ? options.integerWidth : argument.width);
        switch (letter)
        {
        case 'd': case 'i':
            return __formatNumber(options.spec("ll" + conversion), argument.asInteger << spareBits >> spareBits);
        case 'u': case 'o': case 'x': case 'X':
            return __formatNumber(options.spec("ll" + conversion), uint64_t(argument.asInteger) << spareBits >> spareBits);
        case 'f': case 'F': case 'e': case 'E': case 'g': case 'G': case 'a': case 'A':
            return __formatNumber(options.spec(conversion), argument.asReal);
        case 'p':
            let address = argument.asInteger == 0 ? "(nil)" : __formatNumber("%#llx", uint64_t(argument.asInteger));
            return options.pad(address.__bytes(), address.getLength());
        case 'c':
            var character = uint8_t(argument.asInteger);
            return options.pad(&character, 1);
        case 's':
            let size = options.precision < 0 ? argument.textSize : min(argument.textSize, options.precision);
            return options.pad(argument.text, size);
        default:
            __trap("the format has an unknown conversion");
            return "";
        }
    }

    /// Reads the digits of a width or a precision.
    [mutating] private int64_t readCount()
    {
        int64_t count = 0;
        while (nextIsOneOf("0123456789")) count = checkedCount(count * 10 + (*next++ - '0'));
        return count;
    }

    private static int64_t checkedCount(int64_t count)
    {
        if (count < -limit || count > limit) __trap("a width or precision in the format is too large");
        return count;
    }

    private static const int64_t limit = 1000000;

    [mutating] private bool accept(uint character)
    {
        if (*next != character) return false;
        next++;
        return true;
    }

    private bool nextIsOneOf(NativeString characters)
    {
        for (var candidate = __convert<Ptr<uint8_t>>(characters); *candidate != 0; candidate++)
            if (*candidate == *next) return true;
        return false;
    }
}
