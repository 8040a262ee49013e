// Shapes let one function serve scalars, vectors and matrices alike. The checker applies the
// built-in operators, element by element, to any type that is bounded by one of these interfaces.

/// A scalar, or a vector or matrix of scalars.
interface __Shape
{
    /// The type of one element.
    associatedtype Scalar : __BuiltinType;

    /// The same shape with other elements. A comparison gives a Bool.
    associatedtype Bool : __Shape;
    associatedtype __Int : __IntegerShape;
    associatedtype __Uint : __IntegerShape;

    Scalar __firstElement();

    /// Whether no element is zero.
    bool __all();
}

/// A shape of integers or floating-point numbers.
interface __ArithmeticShape : __Shape {}

/// A shape of integers.
interface __IntegerShape : __ArithmeticShape {}

/// A shape of floating-point numbers.
interface __FloatShape : __ArithmeticShape {}

// Scalars conform by extension and not by inheritance, so that generic code knows that `T.Scalar`
// is `T` and that `T.Bool` is `bool`.
extension<T : __BuiltinType> T : __Shape
{
    typealias Scalar = T;
    typealias Bool = bool;
    typealias __Int = int;
    typealias __Uint = uint;
}

extension<T : __BuiltinArithmeticType> T : __ArithmeticShape {}
extension<T : __BuiltinIntegerType> T : __IntegerShape {}
extension<T : __BuiltinFloatingPointType> T : __FloatShape {}

extension<T : __BuiltinType> T
{
    T __firstElement() { return this; }
    bool __all() { return bool(this); }
}
