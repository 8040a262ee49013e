// Reading numbers. The whole text must be the number: no space may surround it.

/// Reads an optional sign and digits of a `radix` from 2 to 36. Gives none for anything else, or if the number is no T.
public Optional<T> parseInt<T : __BuiltinIntegerType>(StringView text, int radix = 10)
{
    if (radix < 2 || radix > 36) __trap("the radix is not from 2 to 36");
    let isNegative = !text.isEmpty && text[0] == '-';
    let start = isNegative || !text.isEmpty && text[0] == '+' ? 1 : 0;
    if (start == text.count) return none;

    let greatestUnsigned = uint64_t.maxValue >> (64 - sizeof(T) * 8);
    var limit = isNegative ? 0 : greatestUnsigned;
    if (T is __BuiltinSignedIntegerType) limit = greatestUnsigned / 2 + uint64_t(isNegative);
    let base = uint64_t(radix);
    let limitBeforeLastDigit = limit / base;
    uint64_t magnitude = 0;
    for (int64_t i = start; i < text.count; i++)
    {
        let digit = digitValue(text[i]);
        if (digit >= base || magnitude > limitBeforeLastDigit || digit > limit - magnitude * base) return none;
        magnitude = magnitude * base + digit;
    }
    return T(isNegative ? 0 - magnitude : magnitude);
}

public Optional<int64_t> parseInt(StringView text, int radix = 10) { return parseInt<int64_t>(text, radix); }

/// Returns 36 or more for a byte that is no digit in any radix.
internal uint64_t digitValue(uint8_t byte)
{
    if (byte >= '0' && byte <= '9') return uint64_t(byte - '0');
    let letter = uint(byte) | 0x20;
    return letter >= 'a' ? uint64_t(letter - 'a' + 10) : 36;
}

__intrinsic_op(parseFloat) internal int64_t parseFloatPrefix(Ptr<uint8_t> bytes, int64_t size, Ptr<double> result);

/// Reads what C's strtod does, `inf` and `nan` included, and gives none for anything else.
public Optional<double> parseFloat(StringView text)
{
    double number = 0;
    if (text.isEmpty || isSpace(text[0])) return none;
    if (parseFloatPrefix(text.__bytes(), text.count, &number) != text.count) return none;
    return number;
}
