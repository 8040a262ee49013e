// Linked into the game, this stands between it and its libraries. It plays a script on a clock of its own,
// makes a chosen call fail, and reports what is left at the exit.
//
//	SCRIPT   lines of "FRAME down KEY", "FRAME up KEY", "FRAME mouse X", "FRAME size W H" or "FRAME shot FILE"
//	FAIL_AT  the number, from 1, of the call that fails
#define _GNU_SOURCE
#include <SDL.h>
#include <SDL_syswm.h>
#include <SDL_vulkan.h>
#include <X11/Xutil.h>
#include <dlfcn.h>
#include <stdio.h>
#include <vulkan/vulkan.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static int frame, calls, alive;
static SDL_Window *window;

static int fails(const char *name) {
    const char *at = getenv("FAIL_AT");
    if (!at || atoi(at) != ++calls) return 0;
    printf("failing %s\n", name);
    SDL_SetError("as asked");
    return 1;
}

// Only the game's own calls may fail: SDL's and the loader's come here too.
#define IS_GAMES() is_games(__builtin_return_address(0))
static int is_games(void *caller) {
    Dl_info theirs, ours;
    return dladdr(caller, &theirs) && dladdr(&frame, &ours) && theirs.dli_fbase == ours.dli_fbase;
}

__attribute__((destructor)) static void report(void) { printf("%d left\n", alive); }

// The validation layer finds what is left of a device or an instance. These count the rest.

int SDL_Init(Uint32 flags) {
    if (fails("SDL_Init") || REAL(SDL_Init)(flags)) return -1;
    alive++;
    return 0;
}

void SDL_Quit(void) {
    alive--;
    REAL(SDL_Quit)();
}

SDL_Window *SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags) {
    window = fails("SDL_CreateWindow") ? NULL : REAL(SDL_CreateWindow)(title, 0, 0, w, h, flags);
    alive += window != NULL;
    return window;
}

void SDL_DestroyWindow(SDL_Window *doomed) {
    alive--;
    REAL(SDL_DestroyWindow)(doomed);
}

VkResult vkCreateInstance(const VkInstanceCreateInfo *info, const VkAllocationCallbacks *allocator, VkInstance *instance) {
    VkResult result = fails("vkCreateInstance") ? VK_ERROR_INCOMPATIBLE_DRIVER : REAL(vkCreateInstance)(info, allocator, instance);
    alive += result == VK_SUCCESS;
    return result;
}

void vkDestroyInstance(VkInstance instance, const VkAllocationCallbacks *allocator) {
    alive--;
    REAL(vkDestroyInstance)(instance, allocator);
}

// These take at most six arguments, all in integer registers, so one signature serves.
typedef uintptr_t Word;
#define FALLIBLE(name, failure)                                                                         \
    int fallible_##name(Word a, Word b, Word c, Word d, Word e, Word f) __asm__(#name);                 \
    int fallible_##name(Word a, Word b, Word c, Word d, Word e, Word f) {                               \
        if (IS_GAMES() && fails(#name)) return failure;                                                 \
        return ((int (*)(Word, Word, Word, Word, Word, Word))dlsym(RTLD_NEXT, #name))(a, b, c, d, e, f); \
    }
#define VULKAN(name) FALLIBLE(name, VK_ERROR_OUT_OF_HOST_MEMORY)

FALLIBLE(SDL_Vulkan_GetInstanceExtensions, SDL_FALSE)
FALLIBLE(SDL_Vulkan_CreateSurface, SDL_FALSE)
VULKAN(vkEnumerateInstanceLayerProperties)
VULKAN(vkEnumeratePhysicalDevices)
VULKAN(vkEnumerateDeviceExtensionProperties)
VULKAN(vkGetPhysicalDeviceSurfaceSupportKHR)
VULKAN(vkGetPhysicalDeviceSurfaceFormatsKHR)
VULKAN(vkGetPhysicalDeviceSurfaceCapabilitiesKHR)
VULKAN(vkCreateDevice)
VULKAN(vkCreateSwapchainKHR)
VULKAN(vkGetSwapchainImagesKHR)
VULKAN(vkCreateImageView)
VULKAN(vkCreateSemaphore)
VULKAN(vkCreateFence)
VULKAN(vkCreateBuffer)
VULKAN(vkAllocateMemory)
VULKAN(vkBindBufferMemory)
VULKAN(vkMapMemory)
VULKAN(vkCreateDescriptorSetLayout)
VULKAN(vkCreateDescriptorPool)
VULKAN(vkAllocateDescriptorSets)
VULKAN(vkCreatePipelineLayout)
VULKAN(vkCreateShaderModule)
VULKAN(vkCreateComputePipelines)
VULKAN(vkCreateGraphicsPipelines)
VULKAN(vkCreateCommandPool)
VULKAN(vkAllocateCommandBuffers)
VULKAN(vkBeginCommandBuffer)
VULKAN(vkEndCommandBuffer)
VULKAN(vkAcquireNextImageKHR)
VULKAN(vkQueueSubmit)
VULKAN(vkQueuePresentKHR)

static VkResult create_messenger(
    VkInstance instance, const VkDebugUtilsMessengerCreateInfoEXT *info, const VkAllocationCallbacks *allocator, VkDebugUtilsMessengerEXT *messenger) {
    const char *name = "vkCreateDebugUtilsMessengerEXT";
    if (fails(name)) return VK_ERROR_OUT_OF_HOST_MEMORY;
    return ((PFN_vkCreateDebugUtilsMessengerEXT)REAL(vkGetInstanceProcAddr)(instance, name))(instance, info, allocator, messenger);
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name) {
    if (!strcmp(name, "vkCreateDebugUtilsMessengerEXT")) return (PFN_vkVoidFunction)create_messenger;
    return REAL(vkGetInstanceProcAddr)(instance, name);
}

Uint64 SDL_GetTicks64(void) { return IS_GAMES() ? frame * 40 : REAL(SDL_GetTicks64)(); }

// Writes what the X server shows in the window: its width, its height, and then 0xRRGGBB for each pixel.
static void take_shot(const char *path) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    SDL_GetWindowWMInfo(window, &info);
    int size[2];
    SDL_GetWindowSize(window, &size[0], &size[1]);
    XImage *image = XGetImage(info.info.x11.display, info.info.x11.window, 0, 0, size[0], size[1], AllPlanes, ZPixmap);
    FILE *file = fopen(path, "wb");
    fwrite(size, sizeof size, 1, file);
    fwrite(image->data, image->bytes_per_line, size[1], file);
    fclose(file);
    XDestroyImage(image);
}

static void perform(const char *verb, const char *operand) {
    SDL_Event event = {0};
    int width, height;
    if (!strcmp(verb, "shot")) {
        take_shot(operand);
    } else if (!strcmp(verb, "size") && sscanf(operand, "%d %d", &width, &height) == 2) {
        SDL_SetWindowSize(window, width, height);
    } else if (!strcmp(verb, "mouse")) {
        event.motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .x = atoi(operand)};
    } else {
        event.key = (SDL_KeyboardEvent){strcmp(verb, "down") ? SDL_KEYUP : SDL_KEYDOWN, .keysym.sym = SDL_GetKeyFromName(operand)};
    }
    if (event.type) SDL_PushEvent(&event);
}

// A frame ends when the game has taken all its events.
int SDL_PollEvent(SDL_Event *event) {
    static const char *script;
    if (!script) script = getenv("SCRIPT");
    char verb[8], operand[1024];
    for (int at, length; sscanf(script, "%d %7s %1023[^\n]%n", &at, verb, operand, &length) == 3 && at <= frame; script += length)
        perform(verb, operand);
    // SDL ends a round of polling at a marker of its own, which the script's events may be behind.
    SDL_PumpEvents();
    while (SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
        if (event->type != SDL_MOUSEMOTION || !event->motion.windowID) return 1; // The server's own pointer is no part of the script.
    frame++;
    return 0;
}
