// The images that the window shows in turn.
module swapchain;
import std;
import objects;
import gpu;

public static const VkImageSubresourceRange wholeImage = { VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1 };

public struct Target
{
    public VkImage image;
    public Owned<VkImageView> view;
    /// Each image has its own, which presenting holds until the image is acquired again.
    public Owned<VkSemaphore> drawn;
}

/// The game's colors are already in sRGB, so it wants a format that does not encode them again.
public VkSurfaceFormatKHR chooseFormat(Gpu gpu) throws Failure
{
    let formats = try enumerate("list the surface's formats",
        [&](uint* count, VkSurfaceFormatKHR* items) => vkGetPhysicalDeviceSurfaceFormatsKHR(gpu.adapter.handle, gpu.surface.handle, count, items));
    for (let offered in formats)
        if (offered.format == VK_FORMAT_B8G8R8A8_UNORM || offered.format == VK_FORMAT_R8G8B8A8_UNORM)
            return offered;
    return formats[0];
}

public struct Swapchain
{
    public Owned<VkSwapchainKHR> chain;
    public List<Target> targets;
    public VkExtent2D extent;
    /// The size of the window that it was made for.
    public uint2 windowSize;

    public __init(Gpu gpu, VkSurfaceFormatKHR format, uint2 windowSize, VkSwapchainKHR old) throws Failure
    {
        VkSurfaceCapabilitiesKHR limits;
        try check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu.adapter.handle, gpu.surface.handle, &limits), "ask for the surface's size");
        this.windowSize = windowSize;
        extent.width = clamp(windowSize.x, limits.minImageExtent.width, limits.maxImageExtent.width);
        extent.height = clamp(windowSize.y, limits.minImageExtent.height, limits.maxImageExtent.height);

        VkSwapchainCreateInfoKHR info = {
            VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
            .surface = gpu.surface.handle,
            .minImageCount = limits.minImageCount,
            .imageFormat = format.format,
            .imageColorSpace = format.colorSpace,
            .imageExtent = extent,
            .imageArrayLayers = 1,
            .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
            .preTransform = limits.currentTransform,
            .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
            .presentMode = VK_PRESENT_MODE_FIFO_KHR,
            .clipped = VK_TRUE,
            .oldSwapchain = old,
        };
        let device = gpu.device.handle;
        chain = try create("create a swapchain", device, info, vkCreateSwapchainKHR, vkDestroySwapchainKHR);

        let handle = chain.handle;
        for (let image in try enumerate("list the swapchain's images", (uint* count, VkImage* items) => vkGetSwapchainImagesKHR(device, handle, count, items)))
        {
            VkImageViewCreateInfo view = {
                VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                .image = image,
                .viewType = VK_IMAGE_VIEW_TYPE_2D,
                .format = format.format,
                .subresourceRange = wholeImage,
            };
            targets.push(Target(image, try create("create an image view", device, view, vkCreateImageView, vkDestroyImageView), try gpu.createSemaphore()));
        }
    }
}
