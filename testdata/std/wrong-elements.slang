import std;

struct Handle
{
    int id;
    __init(int number) { id = number; }
    __deinit() {}
}

void grow(inout List<Handle> handles)
{
    handles.resize(2); // error: E60202 no default value
}

List<Handle> duplicate(List<Handle> handles)
{
    return handles; // error: E60200 move-only
}
