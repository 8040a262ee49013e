// Waves: the threads, or lanes, that a GPU runs together. A quad is four lanes, such as a square of fragments.

uint WaveGetLaneCount() { return spirv_asm { OpLoad $$uint result builtin(SubgroupSize : uint) }; }
uint WaveGetLaneIndex() { return spirv_asm { OpLoad $$uint result builtin(SubgroupLocalInvocationId : uint) }; }

/// Returns how many waves the thread group has.
[require(compute)] [require(mesh)] [require(amplification)]
uint WaveGetNumWaves() { return spirv_asm { OpLoad $$uint result builtin(NumSubgroups : uint) }; }

/// Returns which of those waves this one is.
[require(compute)] [require(mesh)] [require(amplification)]
uint WaveGetWaveIndex() { return spirv_asm { OpLoad $$uint result builtin(SubgroupId : uint) }; }

// The masks of the lanes whose index is equal to this one's, greater, and so on.
uint4 WaveGetLaneEqMask() { return spirv_asm { OpLoad $$uint4 result builtin(SubgroupEqMask : uint4) }; }
uint4 WaveGetLaneGeMask() { return spirv_asm { OpLoad $$uint4 result builtin(SubgroupGeMask : uint4) }; }
uint4 WaveGetLaneGtMask() { return spirv_asm { OpLoad $$uint4 result builtin(SubgroupGtMask : uint4) }; }
uint4 WaveGetLaneLeMask() { return spirv_asm { OpLoad $$uint4 result builtin(SubgroupLeMask : uint4) }; }
uint4 WaveGetLaneLtMask() { return spirv_asm { OpLoad $$uint4 result builtin(SubgroupLtMask : uint4) }; }

// Votes of the active lanes.

bool WaveIsFirstLane() { return spirv_asm { OpGroupNonUniformElect $$bool result Subgroup }; }
bool WaveActiveAllTrue(bool condition) { return spirv_asm { OpGroupNonUniformAll $$bool result Subgroup $condition }; }
bool WaveActiveAnyTrue(bool condition) { return spirv_asm { OpGroupNonUniformAny $$bool result Subgroup $condition }; }

bool WaveActiveAllEqual<T : __Shape>(T value)
{
    return spirv_asm { __overloaded; OpGroupNonUniformAllEqual $$bool result Subgroup $value };
}

/// Returns the mask of the active lanes in which `condition` holds.
uint4 WaveActiveBallot(bool condition)
{
    return spirv_asm { OpGroupNonUniformBallot $$uint4 result Subgroup $condition };
}

uint _WaveCountBits(uint4 value)
{
    return spirv_asm { OpGroupNonUniformBallotBitCount $$uint result Subgroup Reduce $value };
}

uint WaveActiveCountBits(bool value) { return _WaveCountBits(WaveActiveBallot(value)); }

uint WavePrefixCountBits(bool value)
{
    return spirv_asm { OpGroupNonUniformBallotBitCount $$uint result Subgroup ExclusiveScan $WaveActiveBallot(value) };
}

// The value that another lane has.

T WaveReadLaneFirst<T : __Shape>(T expr)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBroadcastFirst $$T result Subgroup $expr };
}

T WaveReadLaneAt<T : __Shape>(T value, int lane)
{
    return spirv_asm { __overloaded; OpGroupNonUniformShuffle $$T result Subgroup $value $uint(lane) };
}

T WaveShuffle<T : __Shape>(T value, int lane) { return WaveReadLaneAt(value, lane); }

/// Is WaveReadLaneAt for a `lane` that all lanes agree on.
T WaveBroadcastLaneAt<T : __Shape>(T value, int lane)
{
    return spirv_asm { __overloaded; OpGroupNonUniformBroadcast $$T result Subgroup $value $uint(lane) };
}

/// Reads the lane `delta` after this one, going round the wave.
T WaveRotate<T : __Shape>(T value, uint delta)
{
    return spirv_asm { __overloaded; OpGroupNonUniformRotateKHR $$T result Subgroup $value $delta };
}

/// Is WaveRotate within each run of `clusterSize` lanes, which is a constant.
T WaveClusteredRotate<T : __Shape>(T value, uint delta, uint clusterSize)
{
    return spirv_asm { __overloaded; OpGroupNonUniformRotateKHR $$T result Subgroup $value $delta $clusterSize };
}

T QuadReadLaneAt<T : __Shape>(T sourceValue, uint quadLaneID)
{
    return spirv_asm { __overloaded; OpGroupNonUniformQuadBroadcast $$T result Subgroup $sourceValue $quadLaneID };
}

T QuadReadAcrossX<T : __Shape>(T localValue)
{
    return spirv_asm { __overloaded; OpGroupNonUniformQuadSwap $$T result Subgroup $localValue 0 };
}

T QuadReadAcrossY<T : __Shape>(T localValue)
{
    return spirv_asm { __overloaded; OpGroupNonUniformQuadSwap $$T result Subgroup $localValue 1 };
}

T QuadReadAcrossDiagonal<T : __Shape>(T localValue)
{
    return spirv_asm { __overloaded; OpGroupNonUniformQuadSwap $$T result Subgroup $localValue 2 };
}

bool QuadAll(bool expr)
{
    return spirv_asm
    {
        OpExecutionMode __entryPoint MaximallyReconvergesKHR;
        OpExecutionMode __entryPoint QuadDerivativesKHR;
        OpGroupNonUniformQuadAllKHR $$bool result $expr
    };
}

bool QuadAny(bool expr) { return !QuadAll(!expr); }

/// Gives what two functions both give: one in which the lanes of a full wave may work together, and one for any lanes.
C saturated_cooperation<A : __Shape, B, C>(
    functype(A, B) -> C cooperate, functype(A, B) -> C fallback, A input, B otherArg)
{
    let isFull = WaveActiveCountBits(true) == WaveGetLaneCount();
    if (isFull && WaveActiveAllEqual(input)) return cooperate(input, otherArg);
    return fallback(input, otherArg);
}
