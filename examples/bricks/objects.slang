// Vulkan's conventions, once each: results, lists that are counted first, and objects that a parent destroys.
module objects;
import std;
__exported import "vulkan/vulkan.h";
__exported import failure;

public void check(VkResult result, NativeString what) throws Failure
{
    if (result < VK_SUCCESS) throw Failure(format("cannot %s: Vulkan error %d", what, int(result)));
}

/// Calls `list` for the count, and again for the items.
public List<T> enumerate<T, F : IFunc<VkResult, uint*, T*>>(NativeString what, F list) throws Failure
{
    uint count;
    try check(list(&count, nullptr), what);
    List<T> items;
    items.resize(count);
    try check(list(&count, items.data), what);
    items.truncate(count);
    return items;
}

public typealias Allocator = ConstPtr<VkAllocationCallbacks>;

/// Owns an object. Declare it after its parent, which is then destroyed later.
public struct Child<Parent, T>
{
    public Parent parent;
    public T handle;
    public functype(Parent, T, Allocator) -> void destroy;

    __deinit() { destroy(parent, handle, nullptr); }
}

public typealias Owned<T> = Child<VkDevice, T>;

public Child<Parent, T> create<Parent, Info, T>(
    NativeString what, Parent parent, Info info,
    functype(Parent, ConstPtr<Info>, Allocator, T*) -> VkResult make, functype(Parent, T, Allocator) -> void destroy) throws Failure
{
    T handle;
    try check(make(parent, &info, nullptr, &handle), what);
    return Child<Parent, T>(parent, handle, destroy);
}
