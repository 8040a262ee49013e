// A CPU program's own shaders. The checker reads the arguments of these functions itself: the first names an
// entry point, and others name its parameters. Lowering fills in the structs, field by field in this order.

/// The name of an entry point, as an argument.
public enum __EntryPoint : int {}

/// Compiles an entry point to SPIR-V, and keeps that in the program.
__intrinsic_op(spirvOf) public Shader spirvOf(__EntryPoint entry);

/// `bindingOf(entry, parameter)` says where the SPIR-V of an entry point finds a parameter, or a field of one.
__intrinsic_op(bindingOf) public Binding bindingOf(__EntryPoint entry);

/// The threads in each group of an entry point.
__intrinsic_op(groupSizeOf) public uint3 groupSizeOf(__EntryPoint entry);

/// The fewest groups of an entry point that have at least so many threads along each axis.
__intrinsic_op(groupsFor) public uint3 groupsFor(__EntryPoint entry, uint3 threads);

/// `dispatch(entry, groups, parameter = value, ...)` runs a compute entry point on all cores, and waits for it.
__intrinsic_op(dispatch) public void dispatch<each T>(__EntryPoint entry, uint3 groups, expand each T values);

/// An entry point as SPIR-V, with what a pipeline needs to know of it. Its memory lasts as long as the program.
public struct Shader
{
    public Ptr<uint, Access.Read> code;
    /// In bytes.
    public size_t codeSize;
    /// The name of the entry point in the code.
    public NativeString name;
    public ShaderStage stage;
    /// The bytes of push constants that it reads, counted from offset zero.
    public uint pushConstantSize;
    private Ptr<Binding> firstBinding;
    private int64_t bindingCount;
}

public extension Shader
{
    /// The descriptors that it uses, by set and then by index.
    public property Span<Binding> bindings { get { return Span<Binding>(firstBinding, bindingCount); } }
}

/// Where a shader finds a parameter.
public struct Binding
{
    public uint set, index;
    public DescriptorType type;
    /// How many descriptors it has. That is zero for an array of no stated length, and for push constants.
    public uint count;
    /// The bytes of plain data in its uniform buffer or in the push constants; of a structured buffer, those of the first element.
    public uint offset, size;
}

/// The values are those of VkShaderStageFlagBits.
public enum ShaderStage : uint
{
    Vertex = 0x1, Hull = 0x2, Domain = 0x4, Geometry = 0x8, Fragment = 0x10, Compute = 0x20, Amplification = 0x40, Mesh = 0x80,
    RayGeneration = 0x100, AnyHit = 0x200, ClosestHit = 0x400, Miss = 0x800, Intersection = 0x1000, Callable = 0x2000,
}

/// The values are those of VkDescriptorType, but for the last two, which are no descriptors.
public enum DescriptorType : int
{
    Sampler, CombinedImageSampler, SampledImage, StorageImage, UniformTexelBuffer, StorageTexelBuffer, UniformBuffer, StorageBuffer,
    InputAttachment = 10, AccelerationStructure = 1000150000, Mutable = 1000351000,
    PushConstant = -1,
    /// Its `index` is the constant's id.
    SpecializationConstant = -2,
}

/// Makes counts along up to three axes into a uint3.
public uint3 __extent<T : __BuiltinIntegerType, let N : int>(vector<T, N> counts)
{
    static_assert(N <= 3, "a dispatch has at most three axes");
    uint3 extent = 1;
    for (int axis = 0; axis < N; axis++)
    {
        let count = __convert<uint64_t>(counts[axis]);
        if (count > uint.maxValue) __trap("a count of groups or threads is negative or does not fit in a uint");
        extent[axis] = uint(count);
    }
    return extent;
}

public uint3 __extent<T : __BuiltinIntegerType>(T count) { return __extent(vector<T, 1>(count)); }

/// What `dispatch` makes of `{ elements, counter }`.
public struct __CountedBuffer<T>
{
    public MutableSpan<T> elements;
    public MutableSpan<int> counter;
}

public __CountedBuffer<T> __bindCounted<T>(MutableSpan<T> elements, inout int counter)
{
    if (counter < 0 || counter > elements.count) __trap("the counter of an append or consume buffer is outside its elements");
    return { elements, MutableSpan<int>(&counter, 1) };
}
