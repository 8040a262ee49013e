// The scalar types. The checker knows their representation, operators and conversions; these
// declarations give them their conformances and constants.

/// A scalar.
interface __BuiltinType {}

/// An integer or floating-point scalar.
interface __BuiltinArithmeticType : __BuiltinType, IArithmetic {}

/// A scalar that can be negative.
interface __BuiltinSignedArithmeticType : __BuiltinArithmeticType {}

/// An integer scalar or `bool`.
interface __BuiltinLogicalType : __BuiltinType, ILogical {}

/// An integer scalar.
interface __BuiltinIntegerType : __BuiltinArithmeticType, __BuiltinLogicalType, IInteger {}

/// An integer scalar that can be negative.
interface __BuiltinSignedIntegerType : __BuiltinIntegerType, __BuiltinSignedArithmeticType {}

/// A scalar that can hold a fraction.
interface __BuiltinRealType : __BuiltinSignedArithmeticType {}

/// `half`, `float` or `double`.
interface __BuiltinFloatingPointType : __BuiltinRealType, IFloat
{
    static This getPi();

    /// The unsigned integer of the same size, and how many of its low bits hold the fraction.
    associatedtype __Bits : __BuiltinIntegerType;
    static const int __fractionBits;
}

struct bool : __BuiltinLogicalType {}

struct int8_t : __BuiltinSignedIntegerType, IRangedValue
{
    static const int8_t minValue = -0x80;
    static const int8_t maxValue = 0x7F;
}

struct int16_t : __BuiltinSignedIntegerType, IRangedValue
{
    static const int16_t minValue = -0x8000;
    static const int16_t maxValue = 0x7FFF;
}

struct int : __BuiltinSignedIntegerType, IRangedValue
{
    static const int minValue = -0x7FFFFFFF - 1;
    static const int maxValue = 0x7FFFFFFF;
}

struct int64_t : __BuiltinSignedIntegerType, IRangedValue
{
    static const int64_t minValue = -0x7FFFFFFFFFFFFFFFll - 1;
    static const int64_t maxValue = 0x7FFFFFFFFFFFFFFFll;
}

struct intptr_t : __BuiltinSignedIntegerType, IRangedValue
{
    static const intptr_t minValue = -0x7FFFFFFFFFFFFFFFz - 1;
    static const intptr_t maxValue = 0x7FFFFFFFFFFFFFFFz;
}

struct uint8_t : __BuiltinIntegerType, IRangedValue
{
    static const uint8_t minValue = 0;
    static const uint8_t maxValue = 0xFF;
}

struct uint16_t : __BuiltinIntegerType, IRangedValue
{
    static const uint16_t minValue = 0;
    static const uint16_t maxValue = 0xFFFF;
}

struct uint : __BuiltinIntegerType, IRangedValue
{
    static const uint minValue = 0;
    static const uint maxValue = 0xFFFFFFFFu;
}

struct uint64_t : __BuiltinIntegerType, IRangedValue
{
    static const uint64_t minValue = 0;
    static const uint64_t maxValue = 0xFFFFFFFFFFFFFFFFull;
}

struct uintptr_t : __BuiltinIntegerType, IRangedValue
{
    static const uintptr_t minValue = 0;
    static const uintptr_t maxValue = 0xFFFFFFFFFFFFFFFFuz;
}

struct half : __BuiltinFloatingPointType, IRangedValue
{
    static const half minValue = -65504.0h;
    static const half maxValue = 65504.0h;
    typealias __Bits = uint16_t;
    static const int __fractionBits = 10;
}

struct float : __BuiltinFloatingPointType, IRangedValue
{
    static const float minValue = -3.4028234663852886e38f;
    static const float maxValue = 3.4028234663852886e38f;
    typealias __Bits = uint;
    static const int __fractionBits = 23;
}

struct double : __BuiltinFloatingPointType, IRangedValue
{
    static const double minValue = -1.7976931348623157e308l;
    static const double maxValue = 1.7976931348623157e308l;
    typealias __Bits = uint64_t;
    static const int __fractionBits = 52;
}

typealias size_t = uintptr_t;
typealias usize_t = uintptr_t;
typealias ssize_t = intptr_t;
