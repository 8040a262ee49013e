// The shaders as Vulkan takes them, with the buffers that they use.
module pipelines;
import std;
import objects;
import shaders;

/// One descriptor set, which serves all the pipelines.
public struct Descriptors
{
    Owned<VkDescriptorSetLayout> setLayout;
    Owned<VkDescriptorPool> pool;
    public VkDescriptorSet set;
    public Owned<VkPipelineLayout> layout;

    public __init(VkDevice device, List<Tuple<Binding, VkBuffer>> buffers) throws Failure
    {
        List<VkDescriptorSetLayoutBinding> bindings;
        for (let buffer in buffers)
            bindings.push({ buffer._0.index, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_COMPUTE_BIT });
        let count = uint(bindings.count);
        VkDescriptorSetLayoutCreateInfo setInfo = {
            VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
            .bindingCount = count,
            .pBindings = bindings.data,
        };
        setLayout = try create("create a descriptor set layout", device, setInfo, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout);

        let size = VkDescriptorPoolSize(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, count);
        VkDescriptorPoolCreateInfo poolInfo = {
            VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
            .maxSets = 1,
            .poolSizeCount = 1,
            .pPoolSizes = &size,
        };
        pool = try create("create a descriptor pool", device, poolInfo, vkCreateDescriptorPool, vkDestroyDescriptorPool);

        VkDescriptorSetAllocateInfo allocation = {
            VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
            .descriptorPool = pool.handle,
            .descriptorSetCount = 1,
            .pSetLayouts = &setLayout.handle,
        };
        try check(vkAllocateDescriptorSets(device, &allocation, &set), "allocate a descriptor set");
        for (let buffer in buffers)
        {
            let whole = VkDescriptorBufferInfo(buffer._1, 0, VK_WHOLE_SIZE);
            VkWriteDescriptorSet write = {
                VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                .dstSet = set,
                .dstBinding = buffer._0.index,
                .descriptorCount = 1,
                .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                .pBufferInfo = &whole,
            };
            vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
        }

        let step = VkPushConstantRange(VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(Step));
        VkPipelineLayoutCreateInfo layoutInfo = {
            VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
            .setLayoutCount = 1,
            .pSetLayouts = &setLayout.handle,
            .pushConstantRangeCount = 1,
            .pPushConstantRanges = &step,
        };
        layout = try create("create a pipeline layout", device, layoutInfo, vkCreatePipelineLayout, vkDestroyPipelineLayout);
    }
}

/// A shader, for as long as its pipeline is being made.
struct Stage
{
    Owned<VkShaderModule> code;
    VkPipelineShaderStageCreateInfo info;

    __init(VkDevice device, Shader shader) throws Failure
    {
        VkShaderModuleCreateInfo moduleInfo = {
            VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
            .codeSize = shader.codeSize,
            .pCode = shader.code,
        };
        code = try create("create a shader module", device, moduleInfo, vkCreateShaderModule, vkDestroyShaderModule);
        info = {
            VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = VkShaderStageFlagBits(shader.stage),
            .module = code.handle,
            .pName = shader.name,
        };
    }
}

public Owned<VkPipeline> createComputePipeline(VkDevice device, VkPipelineLayout layout, Shader shader) throws Failure
{
    let stage = try Stage(device, shader);
    VkComputePipelineCreateInfo info = { VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage.info, .layout = layout };
    VkPipeline pipeline;
    try check(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a compute pipeline");
    return { device, pipeline, vkDestroyPipeline };
}

/// Makes one that draws a strip for each instance. What lies behind is multiplied by `behind`.
public Owned<VkPipeline> createSpritePipeline(VkDevice device, VkPipelineLayout layout, VkFormat format, Shader vertexShader, VkBlendFactor behind) throws Failure
{
    let vertex = try Stage(device, vertexShader);
    let fragment = try Stage(device, spirvOf(shade));
    VkPipelineShaderStageCreateInfo stages[] = { vertex.info, fragment.info };

    VkPipelineVertexInputStateCreateInfo input = { VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO };
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
    };
    VkPipelineViewportStateCreateInfo viewport = {
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1,
    };
    VkPipelineRasterizationStateCreateInfo raster = { VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1 };
    VkPipelineMultisampleStateCreateInfo samples = {
        VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT,
    };

    VkPipelineColorBlendAttachmentState blending = { VK_TRUE, VK_BLEND_FACTOR_ONE, behind };
    blending.colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT;
    VkPipelineColorBlendStateCreateInfo blend = {
        VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &blending,
    };

    VkDynamicState sized[] = { VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR };
    VkPipelineDynamicStateCreateInfo dynamic = {
        VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = sized.getCount(),
        .pDynamicStates = sized,
    };
    VkPipelineRenderingCreateInfo rendering = {
        VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
        .colorAttachmentCount = 1,
        .pColorAttachmentFormats = &format,
    };

    VkGraphicsPipelineCreateInfo info = {
        VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext = &rendering,
        .stageCount = stages.getCount(),
        .pStages = stages,
        .pVertexInputState = &input,
        .pInputAssemblyState = &assembly,
        .pViewportState = &viewport,
        .pRasterizationState = &raster,
        .pMultisampleState = &samples,
        .pColorBlendState = &blend,
        .pDynamicState = &dynamic,
        .layout = layout,
    };
    VkPipeline pipeline;
    try check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "create a graphics pipeline");
    return { device, pipeline, vkDestroyPipeline };
}
