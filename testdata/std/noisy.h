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

/// A move-only key, equal to another if their last digits are.
struct Key : IHashable
{
    int id;
    __init(int number) { id = number; }
    __deinit() { printf("drop key %d\n", id); }
    uint64_t hash() { return hashOf(id % 10); }
    bool equals(Key other) { return id % 10 == other.id % 10; }
}

void show<S : ISequence>(S values) where S.Element == int
{
    for (let value in values) printf("%d ", value);
    printf("|\n");
}

void showIds(Span<Unique> values)
{
    for (let value in values) printf("%d ", value.id);
    printf("|\n");
}
