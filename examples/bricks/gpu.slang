// The instance, the window's surface and a device that can draw to it.
module gpu;
import std;
import objects;
import window;

static const NativeString validationLayer = "VK_LAYER_KHRONOS_validation";

VkBool32 report(
    VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT types,
    ConstPtr<VkDebugUtilsMessengerCallbackDataEXT> data, void* context)
{
    printf("validation: %s\n", data->pMessage);
    return VK_FALSE;
}

VkDebugUtilsMessengerCreateInfoEXT messengerInfo()
{
    VkDebugUtilsMessengerCreateInfoEXT info = {
        VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
        .pfnUserCallback = report,
    };
    return info;
}

struct Instance
{
    VkInstance handle;

    __init(Window window, bool validates) throws Failure
    {
        VkInstanceCreateInfo info = {
            VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
            .pApplicationInfo = { VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3 },
        };

        var extensions = try window.instanceExtensions();
        let messenger = messengerInfo();
        if (validates)
        {
            let layers = try enumerate("list the layers", (uint* count, VkLayerProperties* items) => vkEnumerateInstanceLayerProperties(count, items));
            if (!layers.anyOf((VkLayerProperties layer) => layer.layerName == validationLayer))
                throw Failure("cannot validate: the Khronos validation layer is not installed");
            info.enabledLayerCount = 1;
            info.ppEnabledLayerNames = &validationLayer;
            extensions.push(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
            // This one reports on the making and the end of the instance itself.
            info.pNext = &messenger;
        }
        info.enabledExtensionCount = uint(extensions.count);
        info.ppEnabledExtensionNames = extensions.data;
        try check(vkCreateInstance(&info, nullptr, &handle), "create a Vulkan instance");
    }

    __deinit() { vkDestroyInstance(handle, nullptr); }

    Child<VkInstance, VkDebugUtilsMessengerEXT> createMessenger() throws Failure
    {
        return try create("create a debug messenger", handle, messengerInfo(),
            PFN_vkCreateDebugUtilsMessengerEXT(vkGetInstanceProcAddr(handle, "vkCreateDebugUtilsMessengerEXT")),
            PFN_vkDestroyDebugUtilsMessengerEXT(vkGetInstanceProcAddr(handle, "vkDestroyDebugUtilsMessengerEXT")));
    }
}

/// A GPU, and a family of its queues that can draw, compute and present.
public struct Adapter
{
    public VkPhysicalDevice handle;
    public uint queueFamily;
}

Optional<uint> queueFamilyOf(VkPhysicalDevice gpu, VkSurfaceKHR surface) throws Failure
{
    let families = try enumerate("list the queues", (uint* count, VkQueueFamilyProperties* items) =>
    {
        vkGetPhysicalDeviceQueueFamilyProperties(gpu, count, items);
        return VK_SUCCESS;
    });
    let needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    for (uint i = 0; i < families.count; i++)
    {
        VkBool32 presents;
        try check(vkGetPhysicalDeviceSurfaceSupportKHR(gpu, i, surface, &presents), "ask whether a queue can present");
        if (presents && (families[i].queueFlags & needed) == needed) return i;
    }
    return none;
}

/// Takes a real GPU over a software one.
Adapter chooseAdapter(VkInstance instance, VkSurfaceKHR surface) throws Failure
{
    Optional<Adapter> chosen = none;
    for (let gpu in try enumerate("list the GPUs", (uint* count, VkPhysicalDevice* items) => vkEnumeratePhysicalDevices(instance, count, items)))
    {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(gpu, &properties);
        let extensions = try enumerate("list a GPU's extensions",
            (uint* count, VkExtensionProperties* items) => vkEnumerateDeviceExtensionProperties(gpu, nullptr, count, items));
        let hasSwapchains = extensions.anyOf((VkExtensionProperties e) => e.extensionName == VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        if (properties.apiVersion < VK_API_VERSION_1_3 || !hasSwapchains) continue;
        if (let family = try queueFamilyOf(gpu, surface))
            if (!chosen.hasValue || properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU)
                chosen = Adapter(gpu, family);
    }
    if (!chosen.hasValue) throw Failure("cannot find a GPU with Vulkan 1.3 that can draw to the window");
    return chosen.value;
}

public struct Device
{
    public VkDevice handle;
    public VkQueue queue;

    __init(Adapter adapter) throws Failure
    {
        VkDeviceQueueCreateInfo queueInfo = {
            VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
            .queueFamilyIndex = adapter.queueFamily,
            .queueCount = 1,
            .pQueuePriorities = { 1.0 },
        };

        VkPhysicalDeviceVulkan13Features newer = { VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .dynamicRendering = VK_TRUE };
        VkPhysicalDeviceVulkan11Features older = {
            VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES,
            .pNext = &newer,
            .shaderDrawParameters = VK_TRUE,
        };

        NativeString extensions[] = { VK_KHR_SWAPCHAIN_EXTENSION_NAME };
        VkDeviceCreateInfo info = {
            VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
            .pNext = &older,
            .queueCreateInfoCount = 1,
            .pQueueCreateInfos = &queueInfo,
            .enabledExtensionCount = extensions.getCount(),
            .ppEnabledExtensionNames = extensions,
        };
        try check(vkCreateDevice(adapter.handle, &info, nullptr, &handle), "create a device");
        vkGetDeviceQueue(handle, adapter.queueFamily, 0, &queue);
    }

    __deinit() { vkDestroyDevice(handle, nullptr); }
}

/// Fields are destroyed last to first, so each parent comes before its children.
public struct Gpu
{
    Instance instance;
    Optional<Child<VkInstance, VkDebugUtilsMessengerEXT>> messenger;
    public Child<VkInstance, VkSurfaceKHR> surface;
    public Adapter adapter;
    public Device device;

    public __init(Window window, bool validates) throws Failure
    {
        instance = try Instance(window, validates);
        if (validates) messenger = try instance.createMessenger();
        surface = { instance.handle, try window.createSurface(instance.handle), vkDestroySurfaceKHR };
        adapter = try chooseAdapter(instance.handle, surface.handle);
        device = try Device(adapter);
    }

    public Owned<VkSemaphore> createSemaphore() throws Failure
    {
        VkSemaphoreCreateInfo info = { VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO };
        return try create("create a semaphore", device.handle, info, vkCreateSemaphore, vkDestroySemaphore);
    }
}
