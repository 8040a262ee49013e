// Linear algebra. `a * b` multiplies element by element; `mul(a, b)` is the matrix product, in which
// a vector is a row on the left and a column on the right.

T mul<T : __BuiltinArithmeticType>(T x, T y) { return x * y; }
vector<T, N> mul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> x, T y) { return x * y; }
vector<T, N> mul<T : __BuiltinArithmeticType, let N : int>(T x, vector<T, N> y) { return x * y; }
matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(matrix<T, R, C> x, T y) { return x * y; }
matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(T x, matrix<T, R, C> y) { return x * y; }
T mul<T : __BuiltinArithmeticType, let N : int>(vector<T, N> x, vector<T, N> y) { return dot(x, y); }

vector<T, C> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(vector<T, R> left, matrix<T, R, C> right)
{
    var sum = left[0] * right[0];
    $for (row in Range(1, R)) sum += left[row] * right[row];
    return sum;
}

vector<T, R> mul<T : __BuiltinArithmeticType, let R : int, let C : int>(matrix<T, R, C> left, vector<T, C> right)
{
    vector<T, R> result;
    $for (row in Range(0, R)) result[row] = dot(left[row], right);
    return result;
}

matrix<T, R, C> mul<T : __BuiltinArithmeticType, let R : int, let N : int, let C : int>(
    matrix<T, R, N> left, matrix<T, N, C> right)
{
    matrix<T, R, C> result;
    $for (row in Range(0, R)) result[row] = mul(left[row], right);
    return result;
}

matrix<T, C, R> transpose<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> x)
{
    matrix<T, C, R> result;
    $for (row in Range(0, R))
        $for (column in Range(0, C)) result[column][row] = x[row][column];
    return result;
}

T determinant<T : __BuiltinArithmeticType, let N : int>(matrix<T, N, N> m)
{
    // Widening the rows lets every formula be well typed, whichever one N picks.
    vector<T, 4> rows[4] = {};
    $for (row in Range(0, N))
        $for (column in Range(0, N)) rows[row][column] = m[row][column];
    let a = rows[0];
    let b = rows[1];
    let c = rows[2];
    let d = rows[3];

    if (N == 1) return a.x;
    if (N == 2) return a.x * b.y - a.y * b.x;
    if (N == 3) return dot(a.xyz, cross(b.xyz, c.xyz));
    // Laplace expansion by the 2x2 minors of the top two rows and of the bottom two.
    return dot(cross(a.xyz, b.xyz), c.xyz * d.w - d.xyz * c.w) + dot(cross(c.xyz, d.xyz), a.xyz * b.w - b.xyz * a.w);
}
