// A program may reuse the library's names without changing what the library's own code means.

import std;

struct Access { int level; }
int max(int a, int b) { return -1; }
int allocate(int count) { return -2; }
int reallocate(int count) { return -3; }
void destroyAt<T>(Ptr<T> p) { printf("not this one\n"); }

void main()
{
    List<String> words = { "a" + String(Access(1).level) };
    let copy = words;
    printf("%s %d %d %d %d\n", copy[0], max(1, 2), clamp(5, 0, 3), allocate(1), reallocate(1));
}
