// Types that print their lives. A Key is move-only; a Note is copyable, and its copy's id is ten times its own.
struct Key
{
    int id;
    __init(int id) { this.id = id; printf("+%d\n", id); }
    __deinit() { printf("-%d\n", id); }
}

struct Note
{
    int id;
    __init(int id) { this.id = id; printf("+%d\n", id); }
    __copy(Note other) { id = other.id * 10; printf("copy %d\n", other.id); }
    __deinit() { printf("-%d\n", id); }
}

enum Failure { Refused }

int attempt(bool fails) throws Failure
{
    if (fails) throw Failure.Refused;
    return 0;
}

int say(NativeString text) { printf("%s\n", text); return 0; }
