// Types that print when they die.
class Obj
{
    int id;
    __init(int id) { this.id = id; }
    __deinit() { printf("~obj %d\n", id); }
}

struct Res
{
    int id;
    __init(int id) { this.id = id; }
    __deinit() { printf("~res %d\n", id); }
}

enum Fault { Broken }

int mayFail(bool fails) throws Fault
{
    if (fails) throw Fault.Broken;
    return 1;
}
