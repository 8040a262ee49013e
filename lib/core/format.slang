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

/// Returns the text that `printf` would print.
String __format<each T>(NativeString format, expand each T args)
{
    __FormatArgument arguments[countof(T) + 1]; // one more, since an array cannot be empty
    int count = 0;
    expand __storeFormatArgument(arguments[count++], each args);
    var formatter = __Formatter(format, &arguments[0], count);
    return formatter.run();
}

/// An argument in each of the forms that a conversion may ask for.
struct __FormatArgument
{
    int64_t asSigned;
    uint64_t asUnsigned;
    double asReal;
    bool isText;
    Ptr<uint8_t> text;
    int64_t textSize;
}

void __storeFormatArgument<T>(out __FormatArgument argument, T value)
    where optional T : __BuiltinType
    where optional T : __IText
{
    argument = {};
    if (T is __BuiltinType)
    {
        // As in C, what is narrower than 64 bits is read as an int or a uint.
        let isNarrow = sizeof(T) < 8;
        argument.asSigned = isNarrow ? int64_t(int(value)) : int64_t(value);
        argument.asUnsigned = isNarrow ? uint64_t(uint(value)) : uint64_t(value);
        argument.asReal = double(value);
    }
    else if (T is NativeString)
    {
        let text = (value as NativeString).value;
        __storeText(argument, __convert<Ptr<uint8_t>>(text), __textSize(text));
    }
    else if (T is __IText)
        __storeText(argument, value.__bytes(), value.getLength());
    else
        __trap("a format that is not a literal takes only scalars and strings");
}

void __storeText(inout __FormatArgument argument, Ptr<uint8_t> text, int64_t size)
{
    argument.isText = true;
    argument.text = text;
    argument.textSize = size;
    argument.asUnsigned = __convert<uint64_t>(text);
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

/// A reader of one format and its arguments.
struct __Formatter
{
    private Ptr<uint8_t> next;
    private Ptr<__FormatArgument> arguments;
    private int argumentsLeft;

    __init(NativeString format, Ptr<__FormatArgument> first, int count)
    {
        next = __convert<Ptr<uint8_t>>(format);
        arguments = first;
        argumentsLeft = count;
    }

    [mutating] String run()
    {
        String output;
        while (*next != 0)
        {
            if (!accept('%') || *next == '%')
                output.__appendBytes(next++, 1);
            else
                output += readConversion();
        }
        return output;
    }

    [mutating] private String readConversion()
    {
        let options = readOptions();
        if (*next == 0) __trap("the format ends inside a conversion");
        String letter;
        letter.__appendBytes(next, 1);
        let conversion = *next++;
        let argument = takeArgument();
        if (conversion != 'p' && argument.isText != (conversion == 's'))
            __trap("an argument does not suit its conversion");
        switch (conversion)
        {
        case 'd': case 'i':
            return __formatNumber(options.spec("ll" + letter), argument.asSigned);
        case 'u': case 'o': case 'x': case 'X':
            return __formatNumber(options.spec("ll" + letter), argument.asUnsigned);
        case 'f': case 'F': case 'e': case 'E': case 'g': case 'G': case 'a': case 'A':
            return __formatNumber(options.spec(letter), argument.asReal);
        case 'p':
            let address = "0x" + __formatNumber("%llx", argument.asUnsigned);
            return options.pad(address.__bytes(), address.getLength());
        case 'c':
            var character = uint8_t(argument.asUnsigned);
            return options.pad(&character, 1);
        case 's':
            let size = options.precision < 0 ? argument.textSize : min(argument.textSize, options.precision);
            return options.pad(argument.text, size);
        default:
            __trap("the format has an unknown conversion");
            return "";
        }
    }

    [mutating] private __FormatOptions readOptions()
    {
        __FormatOptions options;
        for (; nextIsOneOf("-+ #0"); next++)
        {
            if (*next == '-') options.leftAligned = true;
            else options.flags.__appendBytes(next, 1);
        }
        let width = readCount();
        options.width = abs(width);
        if (width < 0) options.leftAligned = true;
        if (accept('.')) options.precision = readCount();
        // Each argument's own type says how long it is.
        while (nextIsOneOf("hljztL")) next++;
        return options;
    }

    /// Reads a width or a precision: digits, or `*` for the next argument.
    [mutating] private int64_t readCount()
    {
        int64_t count = 0;
        if (accept('*'))
            count = takeArgument().asSigned;
        else
            while (nextIsOneOf("0123456789") && count <= limit) count = count * 10 + (*next++ - '0');
        if (count < -limit || count > limit) __trap("a width or precision in the format is too large");
        return count;
    }

    private static const int64_t limit = 1000000;

    [mutating] private __FormatArgument takeArgument()
    {
        if (argumentsLeft-- == 0) __trap("the format has more conversions than arguments");
        return *arguments++;
    }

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
