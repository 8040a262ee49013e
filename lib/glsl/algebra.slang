// Linear algebra as GLSL writes it. Where this module is imported, these operators come before the built-in ones.

public vector<T, R> operator*<T : __BuiltinArithmeticType, let C : int, let R : int>(matrix<T, C, R> m, vector<T, C> v) { return mul(v, m); }
public vector<T, C> operator*<T : __BuiltinArithmeticType, let C : int, let R : int>(vector<T, R> v, matrix<T, C, R> m) { return mul(m, v); }

public matrix<T, C, R> operator*<T : __BuiltinArithmeticType, let C : int, let N : int, let R : int>(matrix<T, N, R> left, matrix<T, C, N> right)
{
    return mul(right, left);
}

public bool operator==<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return all(x == y); }
public bool operator!=<T : __BuiltinType, let N : int>(vector<T, N> x, vector<T, N> y) { return any(x != y); }

public matrix<T, C, R> matrixCompMult<T : __BuiltinArithmeticType, let C : int, let R : int>(matrix<T, C, R> x, matrix<T, C, R> y)
{
    return x * y;
}

public matrix<T, C, R> outerProduct<T : __BuiltinArithmeticType, let C : int, let R : int>(vector<T, R> column, vector<T, C> row)
{
    matrix<T, C, R> result;
    $for (i in Range(0, C)) result[i] = column * row[i];
    return result;
}

public matrix<T, N, N> inverse<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m)
{
    return spirv_asm { result:$$matrix<T, N, N> = OpExtInst glsl450 MatrixInverse $m };
}
