// SDL: the window and what the player does in it.
module window;
import std;
import "vulkan/vulkan.h";
import "SDL.h";
import "SDL_vulkan.h";
import failure;

void require(bool succeeded, NativeString what) throws Failure
{
    if (!succeeded) throw Failure(format("cannot %s: %s", what, SDL_GetError()));
}

/// SDL is running while one of these lasts.
struct Video
{
    __init() throws Failure { try require(SDL_Init(SDL_INIT_VIDEO) == 0, "start SDL"); }
    __deinit() { SDL_Quit(); }
}

public struct Window
{
    Video video;
    SDL_Window* handle;

    public __init(NativeString title, int2 size) throws Failure
    {
        video = try Video();
        handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
            SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        try require(handle != nullptr, "open a window");
    }

    __deinit() { SDL_DestroyWindow(handle); }

    /// In the mouse's units.
    public int2 size()
    {
        int width, height;
        SDL_GetWindowSize(handle, &width, &height);
        return int2(width, height);
    }

    public uint2 pixelSize()
    {
        int width, height;
        SDL_Vulkan_GetDrawableSize(handle, &width, &height);
        return uint2(width, height);
    }

    public bool isMinimized() { return (SDL_GetWindowFlags(handle) & SDL_WINDOW_MINIMIZED) != 0; }

    public List<NativeString> instanceExtensions() throws Failure
    {
        uint count;
        try require(SDL_Vulkan_GetInstanceExtensions(handle, &count, nullptr), "count the window's Vulkan extensions");
        List<NativeString> names;
        names.resize(count);
        try require(SDL_Vulkan_GetInstanceExtensions(handle, &count, names.data), "list the window's Vulkan extensions");
        return names;
    }

    /// The caller owns the result.
    public VkSurfaceKHR createSurface(VkInstance instance) throws Failure
    {
        VkSurfaceKHR surface;
        try require(SDL_Vulkan_CreateSurface(handle, instance, &surface), "create a surface");
        return surface;
    }
}
