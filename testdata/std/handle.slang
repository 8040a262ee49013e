import std;
#include "noisy.h"

int closeDescriptor(int descriptor)
{
    printf("close %d\n", descriptor);
    return 0;
}

struct Device
{
    Handle<int> queue;
    Handle<Ptr<int>> memory;
}

void main()
{
    let log = Copied(1);
    List<Handle<int>> handles;
    handles.push(Handle<int>(3, closeDescriptor));
    handles.push(Handle<int>(4, (int descriptor) => { printf("close %d for %d\n", descriptor, log.id); }));
    printf("released %d\n", handles.pop().release());

    let device = Device(
        Handle<int>(5, (int queue) => { printf("close %d for %d\n", queue, log.id); }),
        Handle<Ptr<int>>(allocate<int>(4), (Ptr<int> memory) => { deallocate(memory); }));
    device.memory.value[3] = device.queue.value;
    printf("%d\n", device.memory.value[3]);
}
