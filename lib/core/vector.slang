// Vectors and matrices. The checker knows their constructors, operators, indexing and swizzles.

/// N elements that operators treat one by one.
struct vector<T = float, let N : int = 4> : IRWArray<T>
{
    typealias Element = T;
    static const int elementCount = N;

    int getCount() { return N; }
}

extension<T : __BuiltinType, let N : int> vector<T, N> : __Shape, IComparable
{
    typealias Scalar = T;
    typealias Bool = vector<bool, N>;
    typealias __Int = vector<int, N>;
    typealias __Uint = vector<uint, N>;
}

extension<T : __BuiltinArithmeticType, let N : int> vector<T, N> : __ArithmeticShape, IArithmetic {}
extension<T : __BuiltinIntegerType, let N : int> vector<T, N> : __IntegerShape, IInteger {}
extension<T : __BuiltinFloatingPointType, let N : int> vector<T, N> : __FloatShape, IFloat {}

extension<T : __BuiltinType, let N : int> vector<T, N>
{
    T __firstElement() { return this[0]; }

    bool __all()
    {
        bool result = true;
        $for (i in Range(0, N)) result &= bool(this[i]);
        return result;
    }
}

/// R rows, each a vector of C elements.
struct matrix<T = float, let R : int = 4, let C : int = 4> : IRWArray<vector<T, C>>
{
    int getCount() { return R; }
}

extension<T : __BuiltinType, let R : int, let C : int> matrix<T, R, C> : __Shape, IComparable
{
    typealias Scalar = T;
    typealias Bool = matrix<bool, R, C>;
    typealias __Int = matrix<int, R, C>;
    typealias __Uint = matrix<uint, R, C>;
}

extension<T : __BuiltinArithmeticType, let R : int, let C : int> matrix<T, R, C> : __ArithmeticShape, IArithmetic {}
extension<T : __BuiltinIntegerType, let R : int, let C : int> matrix<T, R, C> : __IntegerShape, IInteger {}
extension<T : __BuiltinFloatingPointType, let R : int, let C : int> matrix<T, R, C> : __FloatShape, IFloat {}

extension<T : __BuiltinType, let R : int, let C : int> matrix<T, R, C>
{
    T __firstElement() { return this[0][0]; }

    bool __all()
    {
        bool result = true;
        $for (row in Range(0, R)) result &= this[row].__all();
        return result;
    }
}
