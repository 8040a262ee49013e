// Sums, products, extremes and bitwise combinations across the lanes of a wave, element by element.

/// The numbers of SPIR-V's group operations. Those of partitions go through the lanes in each lane's `mask`.
enum __Lanes
{
    All = 0,
    Before = 2,
    Partition = 6,
    PartitionUpTo = 7,
    PartitionBefore = 8,
}

T __waveSum<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformIAdd $$T result Subgroup !lanes $x };
}

T __waveSum<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformIAdd $$T result Subgroup !lanes $x $mask };
}

T __waveProduct<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformIMul $$T result Subgroup !lanes $x };
}

T __waveProduct<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformIMul $$T result Subgroup !lanes $x $mask };
}

T __waveMin<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformSMin $$T result Subgroup !lanes $x };
}

T __waveMin<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformSMin $$T result Subgroup !lanes $x $mask };
}

T __waveMax<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformSMax $$T result Subgroup !lanes $x };
}

T __waveMax<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformSMax $$T result Subgroup !lanes $x $mask };
}

T __waveBitAnd<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBitwiseAnd $$T result Subgroup !lanes $x };
}

T __waveBitAnd<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBitwiseAnd $$T result Subgroup !lanes $x $mask };
}

T __waveBitOr<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBitwiseOr $$T result Subgroup !lanes $x };
}

T __waveBitOr<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBitwiseOr $$T result Subgroup !lanes $x $mask };
}

T __waveBitXor<__Lanes lanes, T>(T x)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBitwiseXor $$T result Subgroup !lanes $x };
}

T __waveBitXor<__Lanes lanes, T>(T x, uint4 mask)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBitwiseXor $$T result Subgroup !lanes $x $mask };
}

// Of all active lanes.
T WaveActiveSum<T : __ArithmeticShape>(T expr) { return __waveSum<__Lanes.All>(expr); }
T WaveActiveProduct<T : __ArithmeticShape>(T expr) { return __waveProduct<__Lanes.All>(expr); }
T WaveActiveMin<T : __ArithmeticShape>(T expr) { return __waveMin<__Lanes.All>(expr); }
T WaveActiveMax<T : __ArithmeticShape>(T expr) { return __waveMax<__Lanes.All>(expr); }
T WaveActiveBitAnd<T : __Shape>(T expr) { return __waveBitAnd<__Lanes.All>(expr); }
T WaveActiveBitOr<T : __Shape>(T expr) { return __waveBitOr<__Lanes.All>(expr); }
T WaveActiveBitXor<T : __Shape>(T expr) { return __waveBitXor<__Lanes.All>(expr); }

// Of the active lanes before this one.
T WavePrefixSum<T : __ArithmeticShape>(T expr) { return __waveSum<__Lanes.Before>(expr); }
T WavePrefixProduct<T : __ArithmeticShape>(T expr) { return __waveProduct<__Lanes.Before>(expr); }
T WavePrefixMin<T : __ArithmeticShape>(T expr) { return __waveMin<__Lanes.Before>(expr); }
T WavePrefixMax<T : __ArithmeticShape>(T expr) { return __waveMax<__Lanes.Before>(expr); }
T WavePrefixBitAnd<T : __Shape>(T expr) { return __waveBitAnd<__Lanes.Before>(expr); }
T WavePrefixBitOr<T : __Shape>(T expr) { return __waveBitOr<__Lanes.Before>(expr); }
T WavePrefixBitXor<T : __Shape>(T expr) { return __waveBitXor<__Lanes.Before>(expr); }
