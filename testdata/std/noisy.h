// Values that say when they are copied and destroyed.

struct Unique
{
    int id;
    __init() { id = 0; }
    __init(int number) { id = number; }
    __deinit() { printf("drop %d\n", id); }
}

struct Copied
{
    int id;
    __init(int number) { id = number; }
    __copy(This other) { id = other.id + 10; printf("copy %d to %d\n", other.id, id); }
    __deinit() { printf("drop %d\n", id); }
}
