// Shader execution reordering. The instructions here are those of SPV_EXT_shader_invocation_reorder. With the
// capability spvShaderInvocationReorderNV, lowering takes the ones of the same names from NVIDIA's extension.

/// What a ray found: a hit, a miss or nothing. Its shader has not run yet.
[__NonCopyableType]
struct HitObject
{
    __init() {}
}

extension HitObject
{
    /// Follows a ray as the function TraceRay does, but runs no closest-hit or miss shader.
    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject TraceRay<T>(
        RaytracingAccelerationStructure AccelerationStructure, uint RayFlags, uint InstanceInclusionMask,
        uint RayContributionToHitGroupIndex, uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex,
        RayDesc Ray, inout T Payload)
    {
        HitObject made;
        __Outgoing<T>.rayPayload = Payload;
        spirv_asm
        {
            OpHitObjectTraceRayEXT &made $AccelerationStructure $RayFlags $InstanceInclusionMask
                $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex $MissShaderIndex
                $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) &(__Outgoing<T>.rayPayload)
        };
        Payload = __Outgoing<T>.rayPayload;
        return made;
    }

    /// Runs the closest-hit or miss shader, if there is one.
    static void Invoke<payload_t>(HitObject HitOrMiss, inout payload_t Payload) { HitOrMiss.__invoke(Payload); }

    static void Invoke<payload_t>(RaytracingAccelerationStructure AccelerationStructure, HitObject HitOrMiss, inout payload_t Payload)
    {
        HitOrMiss.__invoke(Payload);
    }
}

// These are methods because the address of a parameter is that of a copy.
extension HitObject
{
    [require(spirv, raytracing_raygen_closesthit_miss)]
    void __invoke<T>(inout T payload)
    {
        __Outgoing<T>.rayPayload = payload;
        spirv_asm { OpHitObjectExecuteShaderEXT &this &(__Outgoing<T>.rayPayload) };
        payload = __Outgoing<T>.rayPayload;
    }

    void __reorder() { spirv_asm { OpReorderThreadWithHitObjectEXT &this }; }
    void __reorder(uint hint, uint bits) { spirv_asm { OpReorderThreadWithHitObjectEXT &this $hint $bits }; }
}

extension HitObject
{
    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject TraceMotionRay<T>(
        RaytracingAccelerationStructure AccelerationStructure, uint RayFlags, uint InstanceInclusionMask,
        uint RayContributionToHitGroupIndex, uint MultiplierForGeometryContributionToHitGroupIndex, uint MissShaderIndex,
        RayDesc Ray, float CurrentTime, inout T Payload)
    {
        HitObject made;
        __Outgoing<T>.rayPayload = Payload;
        spirv_asm
        {
            OpCapability RayTracingMotionBlurNV;
            OpHitObjectTraceRayMotionEXT &made $AccelerationStructure $RayFlags $InstanceInclusionMask
                $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex $MissShaderIndex
                $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) $CurrentTime &(__Outgoing<T>.rayPayload)
        };
        Payload = __Outgoing<T>.rayPayload;
        return made;
    }
}

// Those that no ray was traced for.
extension HitObject
{
    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeNop()
    {
        HitObject made;
        spirv_asm { OpHitObjectRecordEmptyEXT &made };
        return made;
    }

    static HitObject MakeMiss(uint MissShaderIndex, RayDesc Ray) { return MakeMiss(RAY_FLAG_NONE, MissShaderIndex, Ray); }

    /// NVIDIA's extension does not keep the flags.
    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeMiss(uint RayFlags, uint MissShaderIndex, RayDesc Ray)
    {
        HitObject made;
        __target_switch
        {
        case spvShaderInvocationReorderNV:
            spirv_asm { OpHitObjectRecordMissNV &made $MissShaderIndex $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) };
        default:
            spirv_asm { OpHitObjectRecordMissEXT &made $RayFlags $MissShaderIndex $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) };
        }
        return made;
    }

    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeMotionMiss(uint MissShaderIndex, RayDesc Ray, float CurrentTime)
    {
        HitObject made;
        spirv_asm { OpCapability RayTracingMotionBlurNV };
        __target_switch
        {
        case spvShaderInvocationReorderNV:
            spirv_asm
            {
                OpHitObjectRecordMissMotionNV &made $MissShaderIndex $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) $CurrentTime
            };
        default:
            spirv_asm
            {
                OpHitObjectRecordMissMotionEXT &made 0 $MissShaderIndex $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) $CurrentTime
            };
        }
        return made;
    }
}

// Hits that no ray was traced for, which only NVIDIA's extension can make.
extension HitObject
{
    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeHit<attr_t>(
        RaytracingAccelerationStructure AccelerationStructure,
        uint InstanceIndex, uint GeometryIndex, uint PrimitiveIndex, uint HitKind,
        uint RayContributionToHitGroupIndex, uint MultiplierForGeometryContributionToHitGroupIndex,
        RayDesc Ray, attr_t attributes)
    {
        HitObject made;
        __Outgoing<attr_t>.hitObjectAttributes = attributes;
        spirv_asm
        {
            OpHitObjectRecordHitNV &made $AccelerationStructure $InstanceIndex $PrimitiveIndex $GeometryIndex $HitKind
                $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex
                $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) &(__Outgoing<attr_t>.hitObjectAttributes)
        };
        return made;
    }

    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeHit<attr_t>(
        uint HitGroupRecordIndex, RaytracingAccelerationStructure AccelerationStructure,
        uint InstanceIndex, uint GeometryIndex, uint PrimitiveIndex, uint HitKind,
        RayDesc Ray, attr_t attributes)
    {
        HitObject made;
        __Outgoing<attr_t>.hitObjectAttributes = attributes;
        spirv_asm
        {
            OpHitObjectRecordHitWithIndexNV &made $AccelerationStructure $InstanceIndex $PrimitiveIndex $GeometryIndex $HitKind
                $HitGroupRecordIndex
                $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) &(__Outgoing<attr_t>.hitObjectAttributes)
        };
        return made;
    }

    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeMotionHit<attr_t>(
        RaytracingAccelerationStructure AccelerationStructure,
        uint InstanceIndex, uint GeometryIndex, uint PrimitiveIndex, uint HitKind,
        uint RayContributionToHitGroupIndex, uint MultiplierForGeometryContributionToHitGroupIndex,
        RayDesc Ray, float CurrentTime, attr_t attributes)
    {
        HitObject made;
        __Outgoing<attr_t>.hitObjectAttributes = attributes;
        spirv_asm
        {
            OpCapability RayTracingMotionBlurNV;
            OpHitObjectRecordHitMotionNV &made $AccelerationStructure $InstanceIndex $PrimitiveIndex $GeometryIndex $HitKind
                $RayContributionToHitGroupIndex $MultiplierForGeometryContributionToHitGroupIndex
                $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) $CurrentTime &(__Outgoing<attr_t>.hitObjectAttributes)
        };
        return made;
    }

    [require(spirv, raytracing_raygen_closesthit_miss)]
    static HitObject MakeMotionHit<attr_t>(
        uint HitGroupRecordIndex, RaytracingAccelerationStructure AccelerationStructure,
        uint InstanceIndex, uint GeometryIndex, uint PrimitiveIndex, uint HitKind,
        RayDesc Ray, float CurrentTime, attr_t attributes)
    {
        HitObject made;
        __Outgoing<attr_t>.hitObjectAttributes = attributes;
        spirv_asm
        {
            OpCapability RayTracingMotionBlurNV;
            OpHitObjectRecordHitWithIndexMotionNV &made $AccelerationStructure $InstanceIndex $PrimitiveIndex $GeometryIndex $HitKind
                $HitGroupRecordIndex
                $(Ray.Origin) $(Ray.TMin) $(Ray.Direction) $(Ray.TMax) $CurrentTime &(__Outgoing<attr_t>.hitObjectAttributes)
        };
        return made;
    }
}

extension HitObject
{
    bool IsHit() { return spirv_asm { result:$$bool = OpHitObjectIsHitEXT &this }; }
    bool IsMiss() { return spirv_asm { result:$$bool = OpHitObjectIsMissEXT &this }; }
    bool IsNop() { return spirv_asm { result:$$bool = OpHitObjectIsEmptyEXT &this }; }
    uint GetShaderTableIndex() { return spirv_asm { result:$$uint = OpHitObjectGetShaderBindingTableRecordIndexEXT &this }; }
    uint2 GetShaderRecordBufferHandle() { return spirv_asm { result:$$uint2 = OpHitObjectGetShaderRecordBufferHandleEXT &this }; }
    [mutating] void SetShaderTableIndex(uint RecordIndex) { spirv_asm { OpHitObjectSetShaderBindingTableRecordIndexEXT &this $RecordIndex }; }
}

// The ray.
extension HitObject
{
    float3 GetWorldRayOrigin() { return spirv_asm { result:$$float3 = OpHitObjectGetWorldRayOriginEXT &this }; }
    float3 GetWorldRayDirection() { return spirv_asm { result:$$float3 = OpHitObjectGetWorldRayDirectionEXT &this }; }
    float GetRayTMin() { return spirv_asm { result:$$float = OpHitObjectGetRayTMinEXT &this }; }
    float GetRayTCurrent() { return spirv_asm { result:$$float = OpHitObjectGetRayTMaxEXT &this }; }
    uint GetRayFlags() { return spirv_asm { result:$$uint = OpHitObjectGetRayFlagsEXT &this }; }
    RayDesc GetRayDesc() { return { GetWorldRayOrigin(), GetRayTMin(), GetWorldRayDirection(), GetRayTCurrent() }; }
    float GetCurrentTime()
    {
        return spirv_asm { OpCapability RayTracingMotionBlurNV; result:$$float = OpHitObjectGetCurrentTimeEXT &this };
    }
}

// The hit.
extension HitObject
{
    uint GetInstanceIndex() { return spirv_asm { result:$$uint = OpHitObjectGetInstanceIdEXT &this }; }
    uint GetInstanceID() { return spirv_asm { result:$$uint = OpHitObjectGetInstanceCustomIndexEXT &this }; }
    uint GetGeometryIndex() { return spirv_asm { result:$$uint = OpHitObjectGetGeometryIndexEXT &this }; }
    uint GetPrimitiveIndex() { return spirv_asm { result:$$uint = OpHitObjectGetPrimitiveIndexEXT &this }; }
    uint GetHitKind() { return spirv_asm { result:$$uint = OpHitObjectGetHitKindEXT &this }; }
    float3 GetObjectRayOrigin() { return spirv_asm { result:$$float3 = OpHitObjectGetObjectRayOriginEXT &this }; }
    float3 GetObjectRayDirection() { return spirv_asm { result:$$float3 = OpHitObjectGetObjectRayDirectionEXT &this }; }
    float4x3 GetObjectToWorld() { return spirv_asm { result:$$float4x3 = OpHitObjectGetObjectToWorldEXT &this }; }
    float4x3 GetWorldToObject() { return spirv_asm { result:$$float4x3 = OpHitObjectGetWorldToObjectEXT &this }; }
    float4x3 GetObjectToWorld4x3() { return GetObjectToWorld(); }
    float3x4 GetObjectToWorld3x4() { return transpose(GetObjectToWorld()); }
    float4x3 GetWorldToObject4x3() { return GetWorldToObject(); }
    float3x4 GetWorldToObject3x4() { return transpose(GetWorldToObject()); }

    attr_t GetAttributes<attr_t>()
    {
        spirv_asm { OpHitObjectGetAttributesEXT &this &(__Outgoing<attr_t>.hitObjectAttributes) };
        return __Outgoing<attr_t>.hitObjectAttributes;
    }
}

// These let the device regroup threads, so that those with like hits, and then like low bits of a hint, run together.

[require(spirv, raygen)]
void ReorderThread(HitObject HitOrMiss) { HitOrMiss.__reorder(); }

[require(spirv, raygen)]
void ReorderThread(HitObject HitOrMiss, uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    HitOrMiss.__reorder(CoherenceHint, NumCoherenceHintBitsFromLSB);
}

[require(spirv, raygen)]
void ReorderThread(uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    spirv_asm { OpReorderThreadWithHintEXT $CoherenceHint $NumCoherenceHintBitsFromLSB };
}

// Shader Model 6.9's name for the same.

[require(spirv, raygen)]
void MaybeReorderThread(HitObject HitOrMiss) { ReorderThread(HitOrMiss); }

[require(spirv, raygen)]
void MaybeReorderThread(HitObject HitOrMiss, uint CoherenceHint, uint NumCoherenceHintBitsFromLSB)
{
    ReorderThread(HitOrMiss, CoherenceHint, NumCoherenceHintBitsFromLSB);
}

[require(spirv, raygen)]
void MaybeReorderThread(uint CoherenceHint, uint NumCoherenceHintBitsFromLSB) { ReorderThread(CoherenceHint, NumCoherenceHintBitsFromLSB); }
