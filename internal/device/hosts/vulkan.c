// vulkan MODULE ENTRY: dispatches a compute shader. A job with vertices instead draws triangles into
// the TARGET resource, with all the module's entry points.
#include "job.h"
#include <vulkan/vulkan.h>

#define CHECK(call) ((call) == VK_SUCCESS ? (void)0 : fail("failed: " #call))
#define INFO(Type, TAG, ...) (&(Type){.sType = VK_STRUCTURE_TYPE_##TAG, __VA_ARGS__})
#define FORMAT VK_FORMAT_R32G32B32A32_SFLOAT

enum { SETS = 8, MOST = sizeof resources / sizeof *resources };

static VkPhysicalDevice gpu;
static VkDevice device;
static VkQueue queue;
static VkCommandBuffer commands;
// Each resource has a mapped buffer, from and to which an image is copied.
static struct { VkBuffer buffer; VkImage image; VkImageView view; } objects[MOST];

// open_device turns on every feature of the first device.
static void open_device(void) {
    VkInstance instance;
    VkApplicationInfo *application = INFO(VkApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3);
    CHECK(vkCreateInstance(INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO, .pApplicationInfo = application), 0, &instance));
    if (vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &gpu) < 0 || !gpu) fail("there is no Vulkan device");
    void *features = INFO(VkPhysicalDeviceVulkan11Features, PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
    features = INFO(VkPhysicalDeviceVulkan12Features, PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .pNext = features);
    features = INFO(VkPhysicalDeviceVulkan13Features, PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .pNext = features);
    features = INFO(VkPhysicalDeviceShaderAtomicFloatFeaturesEXT, PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT, .pNext = features);
    features = INFO(VkPhysicalDeviceMeshShaderFeaturesEXT, PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT, .pNext = features);
    features = INFO(VkPhysicalDeviceFeatures2, PHYSICAL_DEVICE_FEATURES_2, .pNext = features);
    vkGetPhysicalDeviceFeatures2(gpu, features);
    VkDeviceQueueCreateInfo *queues = INFO(VkDeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &(float){1});
    CHECK(vkCreateDevice(gpu, INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO, .pNext = features, .queueCreateInfoCount = 1, .pQueueCreateInfos = queues,
        .enabledExtensionCount = 2, .ppEnabledExtensionNames = (const char *[]){"VK_EXT_shader_atomic_float", "VK_EXT_mesh_shader"}), 0, &device));
    vkGetDeviceQueue(device, 0, 0, &queue);
    VkCommandPool pool;
    CHECK(vkCreateCommandPool(device, INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO), 0, &pool));
    CHECK(vkAllocateCommandBuffers(device, INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool, .commandBufferCount = 1), &commands));
    CHECK(vkBeginCommandBuffer(commands, INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO)));
}

static VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags wanted) {
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetPhysicalDeviceMemoryProperties(gpu, &kinds);
    uint32_t i = 0;
    while (!(needs.memoryTypeBits >> i & 1) || (kinds.memoryTypes[i].propertyFlags & wanted) != wanted)
        if (++i == kinds.memoryTypeCount) fail("no memory suits");
    VkDeviceMemory memory;
    CHECK(vkAllocateMemory(device, INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .allocationSize = needs.size, .memoryTypeIndex = i), 0, &memory));
    return memory;
}

static void make_buffer(int i) {
    Resource *r = &resources[i];
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    CHECK(vkCreateBuffer(device, INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO, .size = r->size, .usage = usage), 0, &objects[i].buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, objects[i].buffer, &needs);
    VkDeviceMemory memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    void *mapped;
    CHECK(vkBindBufferMemory(device, objects[i].buffer, memory, 0));
    CHECK(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    r->data = memcpy(mapped, r->data, r->size);
}

static void barrier(VkImageMemoryBarrier *image) {
    VkMemoryBarrier *all = INFO(VkMemoryBarrier, MEMORY_BARRIER, .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT, .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT);
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, all, 0, 0, image != 0, image);
}

static VkImageAspectFlags aspect(const Resource *r) {
    return r->vulkan_format == VK_FORMAT_D16_UNORM || r->vulkan_format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

static VkBufferImageCopy whole(const Resource *r, uint32_t level) {
    return (VkBufferImageCopy){(size_t)r->texture.level_start[level] * (r->format & 0xFF), .imageSubresource = {aspect(r), level, 0, r->layers},
        .imageExtent = {r->width >> level ?: 1, r->height >> level ?: 1, r->depth >> level ?: 1}};
}

static void make_image(int i) {
    const Resource *r = &resources[i];
    static const VkImageType types[] = {VK_IMAGE_TYPE_1D, VK_IMAGE_TYPE_2D, VK_IMAGE_TYPE_3D, VK_IMAGE_TYPE_2D, VK_IMAGE_TYPE_1D, VK_IMAGE_TYPE_2D, VK_IMAGE_TYPE_2D};
    int is_cube = r->view == VK_IMAGE_VIEW_TYPE_CUBE || r->view == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
    VkImageUsageFlags usage = r->kind == TARGET ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : r->kind == STORAGE_IMAGE ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT;
    CHECK(vkCreateImage(device, INFO(VkImageCreateInfo, IMAGE_CREATE_INFO, .flags = is_cube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0, .imageType = types[r->view],
        .format = r->vulkan_format, .extent = whole(r, 0).imageExtent, .mipLevels = r->levels, .arrayLayers = r->layers, .samples = 1,
        .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT), 0, &objects[i].image));
    VkImage image = objects[i].image;
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device, image, &needs);
    CHECK(vkBindImageMemory(device, image, allocate(needs, 0), 0));
    VkImageSubresourceRange range = {aspect(r), .levelCount = r->levels, .layerCount = r->layers};
    CHECK(vkCreateImageView(device, INFO(VkImageViewCreateInfo, IMAGE_VIEW_CREATE_INFO, .image = image, .viewType = r->view, .format = r->vulkan_format, .subresourceRange = range), 0, &objects[i].view));
    barrier(INFO(VkImageMemoryBarrier, IMAGE_MEMORY_BARRIER, .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = image, .subresourceRange = range));
    for (uint32_t level = 0; level < r->levels; level++)
        vkCmdCopyBufferToImage(commands, objects[i].buffer, image, VK_IMAGE_LAYOUT_GENERAL, 1, (VkBufferImageCopy[]){whole(r, level)});
}

static VkSampler make_sampler(const SlangoSampler *s) {
    VkSampler sampler;
    CHECK(vkCreateSampler(device, INFO(VkSamplerCreateInfo, SAMPLER_CREATE_INFO, .magFilter = s->mag_filter, .minFilter = s->min_filter, .mipmapMode = s->mip_filter,
        .addressModeU = s->address[0], .addressModeV = s->address[1], .addressModeW = s->address[2], .compareEnable = s->compare != 0, .compareOp = s->compare,
        .mipLodBias = s->lod_bias, .minLod = s->min_lod, .maxLod = s->max_lod,
        .borderColor = s->border[0] ? VK_BORDER_COLOR_FLOAT_OPAQUE_WHITE : VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK), 0, &sampler));
    return sampler;
}

static int is_descriptor(const Resource *r) { return r->kind != PUSH && r->kind != TARGET; }

static const VkDescriptorType descriptor_types[] = {
    [STORAGE] = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, [UNIFORM] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
    [SAMPLED_IMAGE] = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, [STORAGE_IMAGE] = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
    [COMBINED] = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, [SAMPLER] = VK_DESCRIPTOR_TYPE_SAMPLER,
};

static VkDescriptorSetLayout set_layout(uint32_t set) {
    VkDescriptorSetLayoutBinding bindings[MOST];
    uint32_t count = 0;
    for (Resource *r = resources; r < resources + job.count; r++)
        if (is_descriptor(r) && r->set == set) bindings[count++] = (VkDescriptorSetLayoutBinding){r->binding, descriptor_types[r->kind], 1, VK_SHADER_STAGE_ALL};
    VkDescriptorSetLayout layout;
    CHECK(vkCreateDescriptorSetLayout(device, INFO(VkDescriptorSetLayoutCreateInfo, DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = count, .pBindings = bindings), 0, &layout));
    return layout;
}

static VkPipelineLayout bind_resources(VkPipelineBindPoint point) {
    VkDescriptorSetLayout layouts[SETS];
    for (int set = 0; set < SETS; set++) layouts[set] = set_layout(set);
    VkPipelineLayout layout;
    CHECK(vkCreatePipelineLayout(device, INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = SETS, .pSetLayouts = layouts,
        .pushConstantRangeCount = 1, .pPushConstantRanges = &(VkPushConstantRange){VK_SHADER_STAGE_ALL, 0, 128}), 0, &layout));
    VkDescriptorPoolSize sizes[TARGET];
    for (int kind = 0; kind < TARGET; kind++) sizes[kind] = (VkDescriptorPoolSize){descriptor_types[kind], MOST};
    VkDescriptorPool pool;
    VkDescriptorSet sets[SETS];
    CHECK(vkCreateDescriptorPool(device, INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO, .maxSets = SETS, .poolSizeCount = TARGET, .pPoolSizes = sizes), 0, &pool));
    CHECK(vkAllocateDescriptorSets(device, INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO, .descriptorPool = pool, .descriptorSetCount = SETS, .pSetLayouts = layouts), sets));
    for (uint32_t i = 0; i < job.count; i++) {
        Resource *r = &resources[i];
        if (r->kind == PUSH) vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_ALL, r->binding, r->size, r->data);
        if (is_descriptor(r))
            vkUpdateDescriptorSets(device, 1, INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET, .dstSet = sets[r->set], .dstBinding = r->binding, .descriptorCount = 1,
                .descriptorType = descriptor_types[r->kind], .pBufferInfo = &(VkDescriptorBufferInfo){objects[i].buffer, 0, VK_WHOLE_SIZE},
                .pImageInfo = &(VkDescriptorImageInfo){make_sampler(&r->sampling), objects[i].view, VK_IMAGE_LAYOUT_GENERAL}), 0, 0);
    }
    vkCmdBindDescriptorSets(commands, point, layout, 0, SETS, sets, 0, 0);
    return layout;
}

static uint32_t code[1 << 22];
static size_t code_size;

static void read_module(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) fail("cannot open the module");
    code_size = fread(code, 1, sizeof code, file);
}

static VkPipelineShaderStageCreateInfo stage(VkShaderStageFlagBits kind, const char *name) {
    VkShaderModule module;
    CHECK(vkCreateShaderModule(device, INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO, .codeSize = code_size, .pCode = code), 0, &module));
    return *INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = kind, .module = module, .pName = name);
}

// all_stages gives one for each entry point. The first execution models are in the order of the stages' bits.
static uint32_t all_stages(VkPipelineShaderStageCreateInfo *stages, VkShaderStageFlags *kinds) {
    enum { HEADER = 5, OP_ENTRY_POINT = 15, TASK = 5364, MESH = 5365 };
    uint32_t count = 0;
    for (uint32_t *at = code + HEADER; at < code + code_size / 4; at += *at >> 16) {
        if ((*at & 0xFFFF) != OP_ENTRY_POINT) continue;
        VkShaderStageFlagBits kind = at[1] == TASK ? VK_SHADER_STAGE_TASK_BIT_EXT : at[1] == MESH ? VK_SHADER_STAGE_MESH_BIT_EXT : 1 << at[1];
        if (*kinds & kind) fail("two entry points have one stage");
        *kinds |= kind;
        stages[count++] = stage(kind, (const char *)(at + 3));
    }
    return count;
}

static void dispatch(const char *name) {
    VkPipeline pipeline;
    CHECK(vkCreateComputePipelines(device, 0, 1, INFO(VkComputePipelineCreateInfo, COMPUTE_PIPELINE_CREATE_INFO,
        .stage = stage(VK_SHADER_STAGE_COMPUTE_BIT, name), .layout = bind_resources(VK_PIPELINE_BIND_POINT_COMPUTE)), 0, &pipeline));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdDispatch(commands, job.groups[0], job.groups[1], job.groups[2]);
}

static void draw(void) {
    uint32_t target = 0;
    while (resources[target].kind != TARGET)
        if (++target == job.count) fail("there is nothing to draw into");
    VkRect2D area = {.extent = {resources[target].width, resources[target].height}};
    VkPipelineShaderStageCreateInfo stages[8];
    VkShaderStageFlags kinds = 0;
    uint32_t count = all_stages(stages, &kinds);
    VkPrimitiveTopology topology = kinds & VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    VkPipeline pipeline;
    CHECK(vkCreateGraphicsPipelines(device, 0, 1, INFO(VkGraphicsPipelineCreateInfo, GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = INFO(VkPipelineRenderingCreateInfo, PIPELINE_RENDERING_CREATE_INFO, .colorAttachmentCount = 1, .pColorAttachmentFormats = &(VkFormat){FORMAT}),
        .stageCount = count, .pStages = stages, .layout = bind_resources(VK_PIPELINE_BIND_POINT_GRAPHICS),
        .pVertexInputState = INFO(VkPipelineVertexInputStateCreateInfo, PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO),
        .pInputAssemblyState = INFO(VkPipelineInputAssemblyStateCreateInfo, PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = topology),
        .pTessellationState = INFO(VkPipelineTessellationStateCreateInfo, PIPELINE_TESSELLATION_STATE_CREATE_INFO, .patchControlPoints = 3),
        .pViewportState = INFO(VkPipelineViewportStateCreateInfo, PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1, .pScissors = &area,
            .pViewports = &(VkViewport){.width = area.extent.width, .height = area.extent.height, .maxDepth = 1}),
        .pRasterizationState = INFO(VkPipelineRasterizationStateCreateInfo, PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1),
        .pMultisampleState = INFO(VkPipelineMultisampleStateCreateInfo, PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, .rasterizationSamples = 1),
        .pColorBlendState = INFO(VkPipelineColorBlendStateCreateInfo, PIPELINE_COLOR_BLEND_STATE_CREATE_INFO, .attachmentCount = 1,
            .pAttachments = &(VkPipelineColorBlendAttachmentState){.colorWriteMask = 15})), 0, &pipeline));
    vkCmdBeginRendering(commands, INFO(VkRenderingInfo, RENDERING_INFO, .renderArea = area, .layerCount = 1, .colorAttachmentCount = 1,
        .pColorAttachments = INFO(VkRenderingAttachmentInfo, RENDERING_ATTACHMENT_INFO, .imageView = objects[target].view, .imageLayout = VK_IMAGE_LAYOUT_GENERAL)));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    if (kinds & VK_SHADER_STAGE_MESH_BIT_EXT)
        ((PFN_vkCmdDrawMeshTasksEXT)vkGetDeviceProcAddr(device, "vkCmdDrawMeshTasksEXT"))(commands, job.groups[0], job.groups[1], job.groups[2]);
    else
        vkCmdDraw(commands, job.vertices, 1, 0, 0);
    vkCmdEndRendering(commands);
}

static void run(void) {
    CHECK(vkQueueSubmit(queue, 1, INFO(VkSubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands), 0));
    CHECK(vkQueueWaitIdle(queue));
}

int main(int argc, char **argv) {
    read_job();
    open_device();
    for (uint32_t i = 0; i < job.count; i++) {
        if (resources[i].kind != SAMPLER) make_buffer(i);
        if (resources[i].height) make_image(i);
    }
    barrier(0);
    read_module(argv[1]);
    if (job.vertices) draw();
    else dispatch(argv[2]);
    barrier(0);
    for (uint32_t i = 0; i < job.count; i++) {
        VkBufferImageCopy region = whole(&resources[i], 0);
        if (objects[i].image) vkCmdCopyImageToBuffer(commands, objects[i].image, VK_IMAGE_LAYOUT_GENERAL, objects[i].buffer, 1, &region);
    }
    barrier(0);
    CHECK(vkEndCommandBuffer(commands));
    finish_job(run);
}
