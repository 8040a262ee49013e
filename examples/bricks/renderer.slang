// Draws one frame at a time: the particles move, and then the sprites and the particles are drawn.
module renderer;
import std;
import objects;
import buffer;
import gpu;
import pipelines;
import shaders;
import swapchain;
import window;

/// Returns the corner and the size of the largest part of an area that has the field's shape.
public float4 placeField(float2 area)
{
    let size = fieldSize * min(area.x / fieldSize.x, area.y / fieldSize.y);
    return float4((area - size) / 2, size);
}

public struct Renderer
{
    Gpu gpu;
    VkSurfaceFormatKHR format;
    Swapchain swapchain;
    bool isStale = false, hasParticles = false;

    StorageBuffer<Sprite> spriteBuffer;
    StorageBuffer<Burst> burstBuffer;
    StorageBuffer<Particle> particleBuffer;
    Descriptors descriptors;
    Owned<VkPipeline> moving, drawingSprites, drawingParticles;

    Owned<VkCommandPool> commandPool;
    VkCommandBuffer commands;
    Owned<VkSemaphore> acquired;
    Owned<VkFence> finished;

    public __init(Window window, bool validates) throws Failure
    {
        gpu = try Gpu(window, validates);
        let device = gpu.device.handle;
        format = try chooseFormat(gpu);
        swapchain = try Swapchain(gpu, format, window.pixelSize(), VK_NULL_HANDLE);

        spriteBuffer = try StorageBuffer<Sprite>(gpu, 512, true);
        burstBuffer = try StorageBuffer<Burst>(gpu, 32, true);
        particleBuffer = try StorageBuffer<Particle>(gpu, particleCount, false);
        descriptors = try Descriptors(device, {
            makeTuple(bindingOf(placeSprite, sprites), spriteBuffer.buffer.handle),
            makeTuple(bindingOf(moveParticles, bursts), burstBuffer.buffer.handle),
            makeTuple(bindingOf(moveParticles, movingParticles), particleBuffer.buffer.handle),
            makeTuple(bindingOf(placeParticle, drawnParticles), particleBuffer.buffer.handle),
        });
        let layout = descriptors.layout.handle;
        moving = try createComputePipeline(device, layout, spirvOf(moveParticles));
        drawingSprites = try createSpritePipeline(device, layout, format.format, spirvOf(placeSprite), VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA);
        drawingParticles = try createSpritePipeline(device, layout, format.format, spirvOf(placeParticle), VK_BLEND_FACTOR_ONE);

        VkCommandPoolCreateInfo poolInfo = {
            VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
            .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
            .queueFamilyIndex = gpu.adapter.queueFamily,
        };
        commandPool = try create("create a command pool", device, poolInfo, vkCreateCommandPool, vkDestroyCommandPool);
        VkCommandBufferAllocateInfo allocation = {
            VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
            .commandPool = commandPool.handle,
            .level = VK_COMMAND_BUFFER_LEVEL_PRIMARY,
            .commandBufferCount = 1,
        };
        try check(vkAllocateCommandBuffers(device, &allocation, &commands), "allocate a command buffer");
        acquired = try gpu.createSemaphore();
        VkFenceCreateInfo fenceInfo = { VK_STRUCTURE_TYPE_FENCE_CREATE_INFO, .flags = VK_FENCE_CREATE_SIGNALED_BIT };
        finished = try create("create a fence", device, fenceInfo, vkCreateFence, vkDestroyFence);
    }

    /// This runs before the fields are destroyed, which the GPU may still be using.
    __deinit() { vkDeviceWaitIdle(gpu.device.handle); }

    [mutating] public void draw(uint2 windowSize, List<Sprite> sprites, List<Burst> bursts, Step step) throws Failure
    {
        let device = gpu.device.handle;
        try check(vkWaitForFences(device, 1, &finished.handle, VK_TRUE, uint64_t.maxValue), "wait for the last frame");
        let index = try acquire(windowSize);
        __borrow target = swapchain.targets[index];

        VkCommandBufferBeginInfo begin = {
            VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
            .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
        };
        try check(vkBeginCommandBuffer(commands, &begin), "begin a frame");
        step.burstCount = burstBuffer.write(bursts);
        recordMoving(step);
        recordDrawing(target, spriteBuffer.write(sprites));
        try check(vkEndCommandBuffer(commands), "end a frame");

        VkPipelineStageFlags waiting = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
        VkSubmitInfo submit = {
            VK_STRUCTURE_TYPE_SUBMIT_INFO,
            .waitSemaphoreCount = 1,
            .pWaitSemaphores = &acquired.handle,
            .pWaitDstStageMask = &waiting,
            .commandBufferCount = 1,
            .pCommandBuffers = &commands,
            .signalSemaphoreCount = 1,
            .pSignalSemaphores = &target.drawn.handle,
        };
        try check(vkResetFences(device, 1, &finished.handle), "reset a fence");
        try check(vkQueueSubmit(gpu.device.queue, 1, &submit, finished.handle), "submit a frame");
        hasParticles = true;

        VkPresentInfoKHR present = {
            VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
            .waitSemaphoreCount = 1,
            .pWaitSemaphores = &target.drawn.handle,
            .swapchainCount = 1,
            .pSwapchains = &swapchain.chain.handle,
            .pImageIndices = &index,
        };
        let result = vkQueuePresentKHR(gpu.device.queue, &present);
        isStale = result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR;
        if (!isStale) try check(result, "present a frame");
    }

    /// Returns the index of a target that fits the window.
    [mutating] uint acquire(uint2 windowSize) throws Failure
    {
        while (true)
        {
            if (isStale || any(windowSize != swapchain.windowSize))
            {
                try check(vkDeviceWaitIdle(gpu.device.handle), "wait for the GPU");
                // The new one is made from the old, which the assignment then destroys.
                swapchain = try Swapchain(gpu, format, windowSize, swapchain.chain.handle);
            }
            uint index;
            let result = vkAcquireNextImageKHR(gpu.device.handle, swapchain.chain.handle, uint64_t.maxValue, acquired.handle, VK_NULL_HANDLE, &index);
            isStale = result == VK_ERROR_OUT_OF_DATE_KHR;
            if (isStale) continue;
            try check(result, "acquire an image");
            return index;
        }
    }

    void recordMoving(Step step)
    {
        if (!hasParticles) vkCmdFillBuffer(commands, particleBuffer.buffer.handle, 0, VK_WHOLE_SIZE, 0);
        recordBarrier(VK_PIPELINE_STAGE_TRANSFER_BIT | VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT | VK_ACCESS_SHADER_WRITE_BIT,
            VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, moving.handle);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, descriptors.layout.handle, 0, 1, &descriptors.set, 0, nullptr);
        vkCmdPushConstants(commands, descriptors.layout.handle, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(Step), &step);
        vkCmdDispatch(commands, groupsFor(moveParticles, particleCount).x, 1, 1);
        recordBarrier(VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT, VK_PIPELINE_STAGE_VERTEX_SHADER_BIT);
    }

    void recordBarrier(VkPipelineStageFlags writer, VkAccessFlags writes, VkPipelineStageFlags next)
    {
        VkMemoryBarrier barrier = {
            VK_STRUCTURE_TYPE_MEMORY_BARRIER,
            .srcAccessMask = writes,
            .dstAccessMask = VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT,
        };
        vkCmdPipelineBarrier(commands, writer, next, 0, 1, &barrier, 0, nullptr, 0, nullptr);
    }

    void recordDrawing(Target target, uint spriteCount)
    {
        recordLayout(target.image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
        VkRenderingAttachmentInfo color = {
            VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = target.view.handle,
            .imageLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
            .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
            .clearValue.color.float32 = { 0.02, 0.02, 0.05, 1 },
        };
        VkRenderingInfo rendering = {
            VK_STRUCTURE_TYPE_RENDERING_INFO,
            .renderArea.extent = swapchain.extent,
            .layerCount = 1,
            .colorAttachmentCount = 1,
            .pColorAttachments = &color,
        };
        vkCmdBeginRendering(commands, &rendering);

        let field = placeField(float2(swapchain.extent.width, swapchain.extent.height));
        let viewport = VkViewport(field.x, field.y, field.z, field.w, 0, 1);
        vkCmdSetViewport(commands, 0, 1, &viewport);
        vkCmdSetScissor(commands, 0, 1, &rendering.renderArea);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, descriptors.layout.handle, 0, 1, &descriptors.set, 0, nullptr);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, drawingSprites.handle);
        vkCmdDraw(commands, 4, spriteCount, 0, 0);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, drawingParticles.handle);
        vkCmdDraw(commands, 4, particleCount, 0, 0);

        vkCmdEndRendering(commands);
        recordLayout(target.image, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    }

    void recordLayout(VkImage image, VkImageLayout from, VkImageLayout to)
    {
        let access = VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT;
        let stage = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
        VkImageMemoryBarrier barrier = {
            VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
            .srcAccessMask = access,
            .dstAccessMask = access,
            .oldLayout = from,
            .newLayout = to,
            .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
            .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
            .image = image,
            .subresourceRange = wholeImage,
        };
        vkCmdPipelineBarrier(commands, stage, stage, 0, 0, nullptr, 0, nullptr, 1, &barrier);
    }
}
