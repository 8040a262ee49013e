// What a program writes all day against an API in Vulkan's style, with no casts but those that C needs.
import std;

__extern_cpp struct Device_T;
typealias Device = Device_T*;
static let NULL_HANDLE = nullptr;
static const NativeString SWAPCHAIN = "swapchain";
[UnscopedEnum] __extern_cpp enum Status : int { SUCCESS, FAILED = -1 }
[UnscopedEnum] __extern_cpp enum Kind : uint { APP_INFO = 1, DEVICE_INFO, EXTRA }
[UnscopedEnum] __extern_cpp enum UsageBits : uint { VERTEX = 1, INDEX = 2, UNIFORM = 4 }
typealias UsageFlags = uint;
__extern_cpp struct Base { Kind sType; ConstPtr<void> pNext; }
__extern_cpp struct AppInfo { Kind sType; const void* pNext; NativeString pName; uint version; }
__extern_cpp struct DeviceInfo
{
    Kind sType;
    ConstPtr<void> pNext;
    UsageFlags usage;
    ConstPtr<AppInfo> pApp;
    uint nameCount;
    ConstPtr<NativeString> ppNames;
    ConstPtr<float> pPriorities;
    uint enabled;
}
__extern_cpp struct Properties { int8_t name[8]; uint version; }
typealias VoidFunction = functype() -> void;
typealias PFN_deviceId = functype(Device) -> int;

__extern_cpp Status createDevice(const DeviceInfo* info, ConstPtr<void> allocator, Device* device);
__extern_cpp Status enumerate(uint* count, Properties* list);
__extern_cpp VoidFunction getProcAddr(NativeString name);
__extern_cpp void mapMemory(void** data);
__extern_cpp int sum(ConstPtr<int> numbers, size_t count);
__extern_cpp void* malloc(size_t size);
__extern_cpp void free(void* block);
__extern_cpp size_t strlen(NativeString text);

static const int primes[] = { 2, 3, 5, 7 };
static const int answer = 42;
static const float2 corner = float2(0.25, 1);

void infos(bool debugging)
{
    Device device = NULL_HANDLE;
    let priority = 0.5;
    let last = Base(EXTRA, nullptr);
    let app = AppInfo(APP_INFO, &last, debugging ? "debug" : "release", 3);
    NativeString names[] = { SWAPCHAIN, "other" };
    DeviceInfo info = {0};
    info.sType = DEVICE_INFO;
    info.pNext = &app;
    info.usage = VERTEX | INDEX;
    info.usage |= UNIFORM;
    info.usage &= ~INDEX;
    info.pApp = &app;
    info.nameCount = names.getCount();
    info.ppNames = debugging ? names : nullptr;
    info.pPriorities = &priority;
    info.enabled = true;
    if (createDevice(&info, nullptr, &device) != SUCCESS || device == NULL_HANDLE || !device) return;

    createDevice({ DEVICE_INFO, .pApp = { .version = 9 }, .nameCount = 2, .ppNames = { "a", "b" }, .pPriorities = { 1.0 } }, nullptr, &device);
    let kept : DeviceInfo = { .usage = debugging ? VERTEX : 0, .nameCount = 1, .ppNames = &SWAPCHAIN, .pPriorities = &corner.x, .pApp = { .pName = "kept" } };
    List<NativeString> list = { "x", "y" };
    info.ppNames = list;
    createDevice(&info, nullptr, &device);
    let status = createDevice(&kept, &kept, &device);
    printf("%d %d %d\n", status, status < 0, (info.usage & UNIFORM) != 0 && bool(info.enabled));
    switch (info.usage & 1)
    {
    case VERTEX: printf("vertex\n"); break;
    }

    let id = (PFN_deviceId)getProcAddr("deviceId");
    let missing = PFN_deviceId(getProcAddr("missing"));
    if (id && !missing && missing == nullptr && id != missing) printf("device %d\n", id(device));
}

void enumeration()
{
    uint count;
    enumerate(&count, nullptr);
    List<Properties> list;
    list.resize(count);
    enumerate(&count, list);
    for (let p in list)
    {
        String name = p.name;
        printf("%s %d %d\n", name, p.name == "short", "allEight" != p.name);
    }
    let own : Properties = { "é", true };
    var kind = APP_INFO;
    kind++;
    Status truth = true;
    printf("%s %s %d %d\n", own.name, SWAPCHAIN + 4, kind, truth);
    NativeString first = list[0].name;
    printf("%d %d %c %s\n", int(strlen(list[0].name)), first == "short", first[1], list[0].name);
}

void memory()
{
    float* mapped;
    mapMemory(&mapped);
    int* block = malloc(2 * sizeof(int));
    defer free(block);
    block[0] = 1;
    block[1] = int(mapped[2]);
    let numbers : List<int> = { 5, 5, 5 };
    let view = numbers.span();
    printf("%d %d %d %d %d %d\n", sum(block, 2), sum(primes, 4), sum(&primes[2], 2), sum(&answer, 1), sum(numbers, 3), sum(view, 2));
    printf("%d %d\n", sizeof(AppInfo), sizeof(DeviceInfo));
}

void main()
{
    infos(true);
    enumeration();
    memory();
}
