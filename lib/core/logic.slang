// Truth values of whole shapes, and choices that evaluate both sides.

/// Whether no element is zero or false.
bool all<T : __Shape>(T x) { return x.__all(); }

/// Whether some element is neither zero nor false.
bool any<T : __Shape>(T x) { return !all(x == T(0)); }

// The logical operators, element by element and without short-circuiting.
T.Bool and<T : __Shape>(T x, T y) { return __select<T>(x == T(0), x, y) != T(0); }
T.Bool or<T : __Shape>(T x, T y) { return __select<T>(x == T(0), y, x) != T(0); }

/// Returns `ifTrue` where `condition` holds and `ifFalse` elsewhere.
T select<T>(bool condition, __consuming T ifTrue, __consuming T ifFalse)
{
    if (condition) return ifTrue;
    return ifFalse;
}

// These let one side be `none`.
Optional<T> select<T>(bool condition, __consuming Optional<T> ifTrue, __consuming T ifFalse)
{
    return select<Optional<T>>(condition, __move(ifTrue), Optional<T>(__move(ifFalse)));
}

Optional<T> select<T>(bool condition, __consuming T ifTrue, __consuming Optional<T> ifFalse)
{
    return select<Optional<T>>(condition, Optional<T>(__move(ifTrue)), __move(ifFalse));
}

__intrinsic_op(select)
vector<T, N> select<T, let N : int>(vector<bool, N> condition, vector<T, N> ifTrue, vector<T, N> ifFalse);

__intrinsic_op(select)
matrix<T, R, C> select<T, let R : int, let C : int>(
    matrix<bool, R, C> condition, matrix<T, R, C> ifTrue, matrix<T, R, C> ifFalse);
