// The least Vulkan that runs a compute shader once, with push constants and one buffer.
module compute;
import std;
__exported import "vulkan/vulkan.h";

public struct VulkanError
{
    public NativeString action;
    public int code;
}

void check(VkResult result, NativeString action) throws VulkanError
{
    if (result != VK_SUCCESS) throw VulkanError(action, int(result));
}

public typealias Allocator = ConstPtr<VkAllocationCallbacks>;

/// An object of a device, which must outlast it.
public struct Owned<T>
{
    public T handle;
    public VkDevice device;
    public functype(VkDevice, T, Allocator) -> void destroy;

    __deinit() { destroy(device, handle, nullptr); }
}

/// An instance or a device.
struct Root<T>
{
    T handle;
    functype(T, Allocator) -> void destroy;

    __deinit() { destroy(handle, nullptr); }
}

/// The first device that can compute.
public struct Gpu
{
    Root<VkInstance> instance;
    Root<VkDevice> device;
    VkPhysicalDevice physical;
    uint family;

    public __init() throws VulkanError
    {
        VkApplicationInfo application = { VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_2 };
        VkInstanceCreateInfo instanceInfo = { VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application };
        VkInstance newInstance;
        try check(vkCreateInstance(&instanceInfo, nullptr, &newInstance), "create an instance");
        instance = Root<VkInstance>(newInstance, vkDestroyInstance);

        if (!findQueueFamily(newInstance, physical, family)) throw VulkanError("find a device", int(VK_ERROR_INITIALIZATION_FAILED));
        let priority = 1.0;
        VkDeviceQueueCreateInfo queueInfo = { VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = family, .queueCount = 1, .pQueuePriorities = &priority };
        VkDeviceCreateInfo deviceInfo = { VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queueInfo };
        VkDevice newDevice;
        try check(vkCreateDevice(physical, &deviceInfo, nullptr, &newDevice), "create a device");
        device = Root<VkDevice>(newDevice, vkDestroyDevice);
    }

    /// Runs a shader with `buffer` at `slot`, and waits until the CPU can read what it wrote.
    public void run<Push>(Shader shader, uint3 groups, Push push, Binding slot, VkBuffer buffer) throws VulkanError
    {
        let type = VkDescriptorType(slot.type);
        let stage = VkShaderStageFlagBits(shader.stage);
        VkDescriptorSetLayoutBinding binding = { slot.index, type, slot.count, stage };
        VkDescriptorSetLayoutCreateInfo setInfo = { VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = 1, .pBindings = &binding };
        let setLayout = try create("create a set layout", setInfo, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout);

        VkPushConstantRange range = { stage, 0, shader.pushConstantSize };
        VkPipelineLayoutCreateInfo layoutInfo = {
            VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &setLayout.handle, .pushConstantRangeCount = 1, .pPushConstantRanges = &range,
        };
        let layout = try create("create a pipeline layout", layoutInfo, vkCreatePipelineLayout, vkDestroyPipelineLayout);
        let pipeline = try createPipeline(shader, layout.handle);

        VkDescriptorPoolSize size = { type, 1 };
        VkDescriptorPoolCreateInfo poolInfo = { VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1, .poolSizeCount = 1, .pPoolSizes = &size };
        let pool = try create("create a descriptor pool", poolInfo, vkCreateDescriptorPool, vkDestroyDescriptorPool);
        VkDescriptorSetAllocateInfo allocation = { VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool.handle, 1, &setLayout.handle };
        VkDescriptorSet set;
        try check(vkAllocateDescriptorSets(device.handle, &allocation, &set), "allocate a descriptor set");
        VkDescriptorBufferInfo whole = { buffer, 0, VK_WHOLE_SIZE };
        VkWriteDescriptorSet write = {
            VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set, .dstBinding = slot.index, .descriptorCount = 1, .descriptorType = type, .pBufferInfo = &whole,
        };
        vkUpdateDescriptorSets(device.handle, 1, &write, 0, nullptr);

        try submit([&](VkCommandBuffer commands) =>
        {
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline.handle);
            vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout.handle, slot.set, 1, &set, 0, nullptr);
            vkCmdPushConstants(commands, layout.handle, stage, 0, shader.pushConstantSize, &push);
            vkCmdDispatch(commands, groups.x, groups.y, groups.z);
            VkMemoryBarrier barrier = { VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT, VK_ACCESS_HOST_READ_BIT };
            vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0, nullptr);
        });
    }

    Owned<T> create<Info, T>(
        NativeString action, Info info,
        functype(VkDevice, ConstPtr<Info>, Allocator, T*) -> VkResult make, functype(VkDevice, T, Allocator) -> void destroy) throws VulkanError
    {
        T handle;
        try check(make(device.handle, &info, nullptr, &handle), action);
        return Owned<T>(handle, device.handle, destroy);
    }

    Owned<VkPipeline> createPipeline(Shader shader, VkPipelineLayout layout) throws VulkanError
    {
        VkShaderModuleCreateInfo moduleInfo = { VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = shader.codeSize, .pCode = shader.code };
        let code = try create("create a shader module", moduleInfo, vkCreateShaderModule, vkDestroyShaderModule);
        VkComputePipelineCreateInfo info = {
            VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
            .stage = { VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = VkShaderStageFlagBits(shader.stage), .module = code.handle, .pName = shader.name },
            .layout = layout,
        };
        VkPipeline pipeline;
        try check(vkCreateComputePipelines(device.handle, nullptr, 1, &info, nullptr, &pipeline), "create a pipeline");
        return Owned<VkPipeline>(pipeline, device.handle, vkDestroyPipeline);
    }

    void submit<F : IFunc<void, VkCommandBuffer>>(F record) throws VulkanError
    {
        VkCommandPoolCreateInfo poolInfo = { VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = family };
        let pool = try create("create a command pool", poolInfo, vkCreateCommandPool, vkDestroyCommandPool);
        VkCommandBufferAllocateInfo allocation = { VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool.handle, .commandBufferCount = 1 };
        VkCommandBuffer commands;
        try check(vkAllocateCommandBuffers(device.handle, &allocation, &commands), "allocate a command buffer");

        VkCommandBufferBeginInfo begin = { VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO };
        try check(vkBeginCommandBuffer(commands, &begin), "begin a command buffer");
        record(commands);
        try check(vkEndCommandBuffer(commands), "end a command buffer");

        VkQueue queue;
        vkGetDeviceQueue(device.handle, family, 0, &queue);
        VkSubmitInfo info = { VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands };
        try check(vkQueueSubmit(queue, 1, &info, nullptr), "submit the commands");
        try check(vkQueueWaitIdle(queue), "wait for the commands");
    }
}

bool findQueueFamily(VkInstance instance, out VkPhysicalDevice physical, out uint family)
{
    VkPhysicalDevice devices[16];
    uint deviceCount = devices.getCount();
    physical = nullptr;
    family = 0;
    if (vkEnumeratePhysicalDevices(instance, &deviceCount, &devices[0]) < VK_SUCCESS) return false;
    for (uint i = 0; i < deviceCount; i++)
    {
        physical = devices[i];
        VkQueueFamilyProperties families[16];
        uint familyCount = families.getCount();
        vkGetPhysicalDeviceQueueFamilyProperties(physical, &familyCount, &families[0]);
        for (family = 0; family < familyCount; family++)
            if ((families[family].queueFlags & VK_QUEUE_COMPUTE_BIT) != 0) return true;
    }
    return false;
}

/// A storage buffer that the CPU can read.
public struct HostBuffer<T>
{
    Owned<VkDeviceMemory> memory;
    public Owned<VkBuffer> buffer;
    T* mapped;
    int64_t count;

    public __init(Gpu gpu, int64_t count) throws VulkanError
    {
        VkBufferCreateInfo info = { VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = count * sizeof(T, CDataLayout), .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT };
        buffer = try gpu.create("create a buffer", info, vkCreateBuffer, vkDestroyBuffer);

        // Vulkan promises every buffer a type of memory with these properties.
        let wanted = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(gpu.device.handle, buffer.handle, &needs);
        VkPhysicalDeviceMemoryProperties offered;
        vkGetPhysicalDeviceMemoryProperties(gpu.physical, &offered);
        uint type = 0;
        while ((needs.memoryTypeBits >> type & 1) == 0 || (offered.memoryTypes[type].propertyFlags & wanted) != wanted) type++;

        VkMemoryAllocateInfo allocation = { VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type };
        memory = try gpu.create("allocate memory", allocation, vkAllocateMemory, vkFreeMemory);
        try check(vkBindBufferMemory(gpu.device.handle, buffer.handle, memory.handle, 0), "bind memory");
        void* address;
        try check(vkMapMemory(gpu.device.handle, memory.handle, 0, VK_WHOLE_SIZE, 0, &address), "map memory");
        mapped = (T*)address;
        this.count = count;
    }

    public Span<T> span() { return Span<T>(mapped, count); }
}
