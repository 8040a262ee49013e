import std;

// A program's types, functions and extensions win over those of std that have their names.

struct File { int id; }
struct Box<T> { T low; T high; }
enum Map { Forest, Desert }
typealias Handle = int;
static int arguments = 2;
int Random() { return 4; }
void swap<T>(inout T a, inout T b) { printf("own swap\n"); }
void sleep(int seconds) { printf("own sleep\n"); }

interface IHashable { uint hash(); }
extension int : IHashable { uint hash() { return 5; } }
uint hashOf<T : IHashable>(T value) { return value.hash(); }

extension String
{
    int split() { return 6; }
    property int count { get { return 7; } }
}

extension<T> List<T>
{
    [mutating] void reverse() { printf("own reverse\n"); }
    bool isEmpty() { return true; }
}

void main()
{
    Handle handle = File(1).id;
    printf("%d %d %d %d %d\n", handle, arguments, Box<int>(0, 3).high, Random(), int(Map.Desert));
    printf("%u %u %d %d\n", hashOf(1), handle.hash(), "a b".split(), "a".count);
    swap(handle, arguments);
    sleep(1);

    List<int> list = { 3, 1, 2 };
    list.sort();
    list.reverse();
    Set<int> set = { 1, 2, 1 };
    printf("%d %d %lld %s\n", list[0], list.isEmpty(), set.count, "a b".replace(" ", "-"));
}
