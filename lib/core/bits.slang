// Counting, finding and moving the bits of integers, element by element.

__intrinsic_op(countbits) T __countOnes<T : __IntegerShape>(T value);
__intrinsic_op(leadingzeros) T __leadingZeros<T : __IntegerShape>(T value);
__intrinsic_op(trailingzeros) T __trailingZeros<T : __IntegerShape>(T value);

/// The number of bits in one element of T.
uint __bitWidth<T : __IntegerShape>() { return uint(sizeof(T.Scalar)) * 8; }

/// Returns the number of bits that are set.
T.__Uint countbits<T : __IntegerShape>(T value) { return __convert<T.__Uint>(__countOnes(value)); }

__intrinsic_op(reversebits) T reversebits<T : __IntegerShape>(T value);

/// Returns the index of the highest bit that is set, or in a negative number clear.
/// If there is none, all bits of the result are set.
T.__Uint firstbithigh<T : __IntegerShape>(T value)
{
    let zeros = __leadingZeros(__select<T>(value < T(0), ~value, value));
    return T.__Uint(__bitWidth<T>() - 1) - __convert<T.__Uint>(zeros);
}

/// Returns the index of the lowest bit that is set. If there is none, all bits of the result are set.
T.__Uint firstbitlow<T : __IntegerShape>(T value)
{
    let isZero = __convert<T.__Uint>(value == T(0));
    return __convert<T.__Uint>(__trailingZeros(value)) | -isZero;
}

/// Returns `bits` bits of `value`, from bit `offset` up. A signed type extends their sign.
T bitfieldExtract<T : __IntegerShape>(T value, uint offset, uint bits)
{
    if (bits == 0) return T(0);
    let spare = __bitWidth<T>() - bits;
    return (value << T(spare - offset)) >> T(spare);
}

/// Returns `base` with `bits` bits, from bit `offset` up, replaced by the low bits of `insert`.
T bitfieldInsert<T : __IntegerShape>(T base, T insert, uint offset, uint bits)
{
    if (bits == 0) return base;
    let mask = ~(~T(1) << T(bits - 1)) << T(offset);
    return (base & ~mask) | ((insert << T(offset)) & mask);
}
