import std;
#include "noisy.h"

class Holder { Res res; }
struct Wrapper { Obj o; int n; }

void outOfObject(Holder h)
{
    Res a = __move(h.res); // error: E60103 out of an object
    Res b = h.res; // error: E60200 move-only
}

void forged()
{
    Wrapper w = {}; // error: E60202 no default value
}

class Eager
{
    int early = compute(); // error: E60000 before it exists
    int compute() { return 1; }
}

void defaults() { new Eager(); }

void weakStruct()
{
    Weak<Res> w; // error: E60000 needs a class
}

void change(inout List<int> xs, IFunc<void> f) {}
void look(Res r, IFunc<void> f) {}

void captures()
{
    Res r = Res(1);
    let take = [&]() => { Res s = __move(r); }; // error: E60103 a capture by reference
    look(r, [&]() => { r = Res(2); }); // error: E60201 both borrows and changes 'r'
    List<int> xs;
    change(xs, [&]() => { xs.push(1); }); // error: E60201 through two arguments
}

uniform Res parameter; // error: E60206 shader parameter
groupshared Optional<Res> shared[2]; // error: E60206 groupshared
