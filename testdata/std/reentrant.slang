// An element is out of its container before its __deinit runs, so that may read and change the container.

import std;

static List<Spawner> spawners;

struct Spawner
{
    int id;
    __init(int number) { id = number; }

    __deinit()
    {
        if (id == 2)
            for (int i = 3; i < 9; i++) spawners.push(Spawner(i));
        printf("%d ", id);
    }
}

static List<Watcher> watchers;

class Watcher
{
    int id;
    __init(int number) { id = number; }

    __deinit()
    {
        printf("%d sees", id);
        for (let other in watchers) printf(" %d", other.id);
        printf("\n");
    }
}

static Map<String, Member> members;

String nameOf(int id) { return "a name too long to lie inside " + String(id); }

/// Unregisters itself. The first also registers enough others to make the map grow.
struct Member
{
    int id;
    __init(int number) { id = number; }

    __deinit()
    {
        if (id == 1)
            for (int i = 10; i < 16; i++) members[nameOf(i)] = Member(i);
        printf("%d:%d ", id, members.remove(nameOf(id)).hasValue);
    }
}

void main()
{
    spawners.push(Spawner(1));
    spawners.push(Spawner(2));
    spawners.clear();
    printf("leaves %lld\n", spawners.count);

    for (int i = 0; i < 5; i++) watchers.push(new Watcher(i));
    watchers.removeIf((Watcher watcher) => watcher.id % 2 == 1);
    watchers.clear();

    members["first"] = Member(1);
    members["first"] = Member(2);
    printf("replacing leaves %lld\n", members.count);

    members.insert("second", Member(1));
    members.clear();
    printf("clearing leaves %lld, %d\n", members.count, members.contains(nameOf(15)));

    members[nameOf(1)] = Member(1);
}
