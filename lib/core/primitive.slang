// The vertices and primitives of the tessellation, geometry and mesh stages. These types hold nothing:
// each stands for the entry point's parameter of that type, which its elements are read from or written to in place.

/// The control points that a hull shader is given.
struct InputPatch<T, let N : int>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [constref] __intrinsic_op(seriesElement) ref; }
}

/// The control points that a hull shader makes.
struct OutputPatch<T, let N : int>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [constref] __intrinsic_op(seriesElement) ref; }
}

/// The points that a geometry shader makes.
struct PointStream<T>
{
    property T __next { [nonmutating] __intrinsic_op(seriesElement) ref; }
    void Append(T value) { __next = value; __emitVertex(); }
    void RestartStrip() { __endPrimitive(); }
}

/// The strips of lines that a geometry shader makes.
struct LineStream<T>
{
    property T __next { [nonmutating] __intrinsic_op(seriesElement) ref; }
    void Append(T value) { __next = value; __emitVertex(); }
    void RestartStrip() { __endPrimitive(); }
}

/// The strips of triangles that a geometry shader makes.
struct TriangleStream<T>
{
    property T __next { [nonmutating] __intrinsic_op(seriesElement) ref; }
    void Append(T value) { __next = value; __emitVertex(); }
    void RestartStrip() { __endPrimitive(); }
}

[require(spirv, geometry)] void __emitVertex() { spirv_asm { OpEmitVertex }; }
[require(spirv, geometry)] void __endPrimitive() { spirv_asm { OpEndPrimitive }; }

/// The vertices that a mesh shader makes.
struct OutputVertices<T, let MAX_VERTS : uint>
{
    __subscript(uint index) -> T { [nonmutating] __intrinsic_op(seriesElement) ref; }
}

/// Which vertices each primitive of a mesh has.
struct OutputIndices<T, let MAX_PRIMITIVES : uint>
{
    __subscript(uint index) -> T { [nonmutating] __intrinsic_op(seriesElement) ref; }
}

/// What a mesh shader outputs for each primitive.
struct OutputPrimitives<T, let MAX_PRIMITIVES : uint>
{
    __subscript(uint index) -> T { [nonmutating] __intrinsic_op(seriesElement) ref; }
}

/// Says how many vertices and primitives the group makes. It must come before any is written.
[require(spirv, mesh)]
void SetMeshOutputCounts(uint vertexCount, uint primitiveCount)
{
    spirv_asm { OpSetMeshOutputsEXT $vertexCount $primitiveCount };
}

/// Starts groups of mesh threads, which read `meshPayload`, and ends this group.
[require(spirv, amplification)]
void DispatchMesh<P>(uint threadGroupCountX, uint threadGroupCountY, uint threadGroupCountZ, __constref P meshPayload)
{
    __endsInvocation();
    spirv_asm { OpEmitMeshTasksEXT $threadGroupCountX $threadGroupCountY $threadGroupCountZ &meshPayload };
}
