// The wave operations that name their lanes. A `mask` has a bit for each lane of the caller's partition:
// 128 of them for WaveMulti, and 32 for WaveMask.

T WaveMultiSum<T : __ArithmeticShape>(T x, uint4 mask) { return __waveSum<__Lanes.Partition>(x, mask); }
T WaveMultiProduct<T : __ArithmeticShape>(T x, uint4 mask) { return __waveProduct<__Lanes.Partition>(x, mask); }
T WaveMultiMin<T : __ArithmeticShape>(T x, uint4 mask) { return __waveMin<__Lanes.Partition>(x, mask); }
T WaveMultiMax<T : __ArithmeticShape>(T x, uint4 mask) { return __waveMax<__Lanes.Partition>(x, mask); }
T WaveMultiBitAnd<T : __Shape>(T x, uint4 mask) { return __waveBitAnd<__Lanes.Partition>(x, mask); }
T WaveMultiBitOr<T : __Shape>(T x, uint4 mask) { return __waveBitOr<__Lanes.Partition>(x, mask); }
T WaveMultiBitXor<T : __Shape>(T x, uint4 mask) { return __waveBitXor<__Lanes.Partition>(x, mask); }

T WaveMultiPrefixInclusiveSum<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveSum<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixInclusiveProduct<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveProduct<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixInclusiveMin<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveMin<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixInclusiveMax<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveMax<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixInclusiveBitAnd<T : __Shape>(T x, uint4 mask)
{
    return __waveBitAnd<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixInclusiveBitOr<T : __Shape>(T x, uint4 mask)
{
    return __waveBitOr<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixInclusiveBitXor<T : __Shape>(T x, uint4 mask)
{
    return __waveBitXor<__Lanes.PartitionUpTo>(x, mask);
}

T WaveMultiPrefixExclusiveSum<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveSum<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixExclusiveProduct<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveProduct<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixExclusiveMin<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveMin<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixExclusiveMax<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveMax<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixExclusiveBitAnd<T : __Shape>(T x, uint4 mask)
{
    return __waveBitAnd<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixExclusiveBitOr<T : __Shape>(T x, uint4 mask)
{
    return __waveBitOr<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixExclusiveBitXor<T : __Shape>(T x, uint4 mask)
{
    return __waveBitXor<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixSum<T : __ArithmeticShape>(T x, uint4 mask) { return __waveSum<__Lanes.PartitionBefore>(x, mask); }
T WaveMultiPrefixProduct<T : __ArithmeticShape>(T x, uint4 mask)
{
    return __waveProduct<__Lanes.PartitionBefore>(x, mask);
}

T WaveMultiPrefixMin<T : __ArithmeticShape>(T x, uint4 mask) { return __waveMin<__Lanes.PartitionBefore>(x, mask); }
T WaveMultiPrefixMax<T : __ArithmeticShape>(T x, uint4 mask) { return __waveMax<__Lanes.PartitionBefore>(x, mask); }
T WaveMultiPrefixBitAnd<T : __Shape>(T x, uint4 mask) { return __waveBitAnd<__Lanes.PartitionBefore>(x, mask); }
T WaveMultiPrefixBitOr<T : __Shape>(T x, uint4 mask) { return __waveBitOr<__Lanes.PartitionBefore>(x, mask); }
T WaveMultiPrefixBitXor<T : __Shape>(T x, uint4 mask) { return __waveBitXor<__Lanes.PartitionBefore>(x, mask); }

uint WaveMultiPrefixCountBits(bool value, uint4 mask)
{
    return _WaveCountBits(WaveActiveBallot(value) & mask & WaveGetLaneLtMask());
}

uint4 WaveGetActiveMulti() { return WaveActiveBallot(true); }
uint4 WaveGetConvergedMulti() { return WaveActiveBallot(true); }

/// Returns the mask of the active lanes that have the same `value`.
uint4 WaveMatch<T : __Shape>(T value)
{
    return spirv_asm { __overloaded; OpGroupNonUniformPartitionEXT $$uint4 result $value };
}

typealias WaveMask = uint;

uint4 __wideMask(WaveMask mask) { return uint4(mask, 0, 0, 0); }

T WaveMaskSum<T : __ArithmeticShape>(WaveMask mask, T x) { return __waveSum<__Lanes.Partition>(x, __wideMask(mask)); }
T WaveMaskProduct<T : __ArithmeticShape>(WaveMask mask, T x)
{
    return __waveProduct<__Lanes.Partition>(x, __wideMask(mask));
}

T WaveMaskMin<T : __ArithmeticShape>(WaveMask mask, T x) { return __waveMin<__Lanes.Partition>(x, __wideMask(mask)); }
T WaveMaskMax<T : __ArithmeticShape>(WaveMask mask, T x) { return __waveMax<__Lanes.Partition>(x, __wideMask(mask)); }
T WaveMaskBitAnd<T : __Shape>(WaveMask mask, T x)
{
    return __waveBitAnd<__Lanes.Partition>(x, __wideMask(mask));
}

T WaveMaskBitOr<T : __Shape>(WaveMask mask, T x) { return __waveBitOr<__Lanes.Partition>(x, __wideMask(mask)); }
T WaveMaskBitXor<T : __Shape>(WaveMask mask, T x)
{
    return __waveBitXor<__Lanes.Partition>(x, __wideMask(mask));
}

T WaveMaskPrefixSum<T : __ArithmeticShape>(WaveMask mask, T x)
{
    return __waveSum<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

T WaveMaskPrefixProduct<T : __ArithmeticShape>(WaveMask mask, T x)
{
    return __waveProduct<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

T WaveMaskPrefixMin<T : __ArithmeticShape>(WaveMask mask, T x)
{
    return __waveMin<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

T WaveMaskPrefixMax<T : __ArithmeticShape>(WaveMask mask, T x)
{
    return __waveMax<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

T WaveMaskPrefixBitAnd<T : __Shape>(WaveMask mask, T x)
{
    return __waveBitAnd<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

T WaveMaskPrefixBitOr<T : __Shape>(WaveMask mask, T x)
{
    return __waveBitOr<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

T WaveMaskPrefixBitXor<T : __Shape>(WaveMask mask, T x)
{
    return __waveBitXor<__Lanes.PartitionBefore>(x, __wideMask(mask));
}

// For these the mask is a promise that its lanes are the active ones.
WaveMask WaveGetActiveMask() { return WaveActiveBallot(true).x; }
WaveMask WaveGetConvergedMask() { return WaveActiveBallot(true).x; }
WaveMask WaveMaskBallot(WaveMask mask, bool condition) { return WaveActiveBallot(condition).x; }
WaveMask WaveMaskMatch<T : __Shape>(WaveMask mask, T value) { return WaveMatch(value).x; }
bool WaveMaskIsFirstLane(WaveMask mask) { return WaveIsFirstLane(); }
bool WaveMaskAllTrue(WaveMask mask, bool condition) { return WaveActiveAllTrue(condition); }
bool WaveMaskAnyTrue(WaveMask mask, bool condition) { return WaveActiveAnyTrue(condition); }
bool WaveMaskAllEqual<T : __Shape>(WaveMask mask, T value) { return WaveActiveAllEqual(value); }
uint WaveMaskCountBits(WaveMask mask, bool value) { return WaveActiveCountBits(value); }
uint WaveMaskPrefixCountBits(WaveMask mask, bool value) { return WavePrefixCountBits(value); }
T WaveMaskReadLaneFirst<T : __Shape>(WaveMask mask, T value) { return WaveReadLaneFirst(value); }
T WaveMaskReadLaneAt<T : __Shape>(WaveMask mask, T value, int lane) { return WaveReadLaneAt(value, lane); }
T WaveMaskShuffle<T : __Shape>(WaveMask mask, T value, int lane) { return WaveReadLaneAt(value, lane); }
T WaveMaskBroadcastLaneAt<T : __Shape>(WaveMask mask, T value, int lane) { return WaveBroadcastLaneAt(value, lane); }
