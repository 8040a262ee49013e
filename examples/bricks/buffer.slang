// Arrays in a GPU's memory.
module buffer;
import std;
import objects;
import gpu;

public struct StorageBuffer<T>
{
    Owned<VkDeviceMemory> memory;
    public Owned<VkBuffer> buffer;
    /// Freeing the memory unmaps it.
    T* mapped = nullptr;
    int capacity;

    /// A buffer that is not `isWritten` by the CPU lies in the GPU's own memory.
    public __init(Gpu gpu, int capacity, bool isWritten) throws Failure
    {
        let device = gpu.device.handle;
        this.capacity = capacity;
        VkBufferCreateInfo info = {
            VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
            .size = capacity * sizeof(T, CDataLayout),
            .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
        };
        buffer = try create("create a buffer", device, info, vkCreateBuffer, vkDestroyBuffer);

        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
        VkMemoryAllocateInfo allocation = { VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size };
        allocation.memoryTypeIndex = try memoryType(gpu, needs.memoryTypeBits,
            isWritten ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
        memory = try create("allocate memory for a buffer", device, allocation, vkAllocateMemory, vkFreeMemory);
        try check(vkBindBufferMemory(device, buffer.handle, memory.handle, 0), "give a buffer its memory");
        if (isWritten)
        {
            void* bytes;
            try check(vkMapMemory(device, memory.handle, 0, VK_WHOLE_SIZE, 0, &bytes), "map a buffer");
            mapped = (T*)bytes;
        }
    }

    /// Copies in as many items as fit, and returns how many that is.
    public uint write(List<T> items)
    {
        let count = min(items.count, capacity);
        for (int i = 0; i < count; i++) mapped[i] = items[i];
        return uint(count);
    }
}

uint memoryType(Gpu gpu, uint allowed, VkMemoryPropertyFlags wanted) throws Failure
{
    VkPhysicalDeviceMemoryProperties properties;
    vkGetPhysicalDeviceMemoryProperties(gpu.adapter.handle, &properties);
    for (uint i = 0; i < properties.memoryTypeCount; i++)
        if ((allowed >> i & 1) != 0 && (properties.memoryTypes[i].propertyFlags & wanted) == wanted)
            return i;
    throw Failure("cannot find memory that suits a buffer");
}
