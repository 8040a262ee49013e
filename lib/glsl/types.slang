// GLSL's names for vectors and matrices. Its `matCxR` has C columns, each of which is one of Slang's rows.

public typealias vec2 = float2; public typealias vec3 = float3; public typealias vec4 = float4;
public typealias ivec2 = int2; public typealias ivec3 = int3; public typealias ivec4 = int4;
public typealias uvec2 = uint2; public typealias uvec3 = uint3; public typealias uvec4 = uint4;
public typealias bvec2 = bool2; public typealias bvec3 = bool3; public typealias bvec4 = bool4;
public typealias dvec2 = double2; public typealias dvec3 = double3; public typealias dvec4 = double4;
public typealias i8vec2 = int8_t2; public typealias i8vec3 = int8_t3; public typealias i8vec4 = int8_t4;
public typealias u8vec2 = uint8_t2; public typealias u8vec3 = uint8_t3; public typealias u8vec4 = uint8_t4;
public typealias i16vec2 = int16_t2; public typealias i16vec3 = int16_t3; public typealias i16vec4 = int16_t4;
public typealias u16vec2 = uint16_t2; public typealias u16vec3 = uint16_t3; public typealias u16vec4 = uint16_t4;
public typealias i32vec2 = int2; public typealias i32vec3 = int3; public typealias i32vec4 = int4;
public typealias u32vec2 = uint2; public typealias u32vec3 = uint3; public typealias u32vec4 = uint4;
public typealias i64vec2 = int64_t2; public typealias i64vec3 = int64_t3; public typealias i64vec4 = int64_t4;
public typealias u64vec2 = uint64_t2; public typealias u64vec3 = uint64_t3; public typealias u64vec4 = uint64_t4;
public typealias f16vec2 = half2; public typealias f16vec3 = half3; public typealias f16vec4 = half4;
public typealias f32vec2 = float2; public typealias f32vec3 = float3; public typealias f32vec4 = float4;
public typealias f64vec2 = double2; public typealias f64vec3 = double3; public typealias f64vec4 = double4;

public typealias mat2 = float2x2; public typealias mat3 = float3x3; public typealias mat4 = float4x4;
public typealias mat2x2 = float2x2; public typealias mat2x3 = float2x3; public typealias mat2x4 = float2x4;
public typealias mat3x2 = float3x2; public typealias mat3x3 = float3x3; public typealias mat3x4 = float3x4;
public typealias mat4x2 = float4x2; public typealias mat4x3 = float4x3; public typealias mat4x4 = float4x4;

public typealias dmat2 = double2x2; public typealias dmat3 = double3x3; public typealias dmat4 = double4x4;
public typealias dmat2x2 = double2x2; public typealias dmat2x3 = double2x3; public typealias dmat2x4 = double2x4;
public typealias dmat3x2 = double3x2; public typealias dmat3x3 = double3x3; public typealias dmat3x4 = double3x4;
public typealias dmat4x2 = double4x2; public typealias dmat4x3 = double4x3; public typealias dmat4x4 = double4x4;

public typealias f16mat2 = half2x2; public typealias f16mat3 = half3x3; public typealias f16mat4 = half4x4;
public typealias f16mat2x2 = half2x2; public typealias f16mat2x3 = half2x3; public typealias f16mat2x4 = half2x4;
public typealias f16mat3x2 = half3x2; public typealias f16mat3x3 = half3x3; public typealias f16mat3x4 = half3x4;
public typealias f16mat4x2 = half4x2; public typealias f16mat4x3 = half4x3; public typealias f16mat4x4 = half4x4;

public typealias f32mat2 = float2x2; public typealias f32mat3 = float3x3; public typealias f32mat4 = float4x4;
public typealias f32mat2x2 = float2x2; public typealias f32mat2x3 = float2x3; public typealias f32mat2x4 = float2x4;
public typealias f32mat3x2 = float3x2; public typealias f32mat3x3 = float3x3; public typealias f32mat3x4 = float3x4;
public typealias f32mat4x2 = float4x2; public typealias f32mat4x3 = float4x3; public typealias f32mat4x4 = float4x4;

public typealias f64mat2 = double2x2; public typealias f64mat3 = double3x3; public typealias f64mat4 = double4x4;
public typealias f64mat2x2 = double2x2; public typealias f64mat2x3 = double2x3; public typealias f64mat2x4 = double2x4;
public typealias f64mat3x2 = double3x2; public typealias f64mat3x3 = double3x3; public typealias f64mat3x4 = double3x4;
public typealias f64mat4x2 = double4x2; public typealias f64mat4x3 = double4x3; public typealias f64mat4x4 = double4x4;

/// The arguments of the entry point's `[numthreads]`.
public property uint3 gl_WorkGroupSize { get { return uint3(WorkgroupSize()); } }
