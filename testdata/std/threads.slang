import std;
#include "noisy.h"

void greet() { printf("from a function\n"); }

void plain()
{
    Thread(() => greet()).join();
    let owned = Unique(1);
    {
        let thread = Thread(() => { printf("has %d\n", owned.id); });
    }
    printf("joined\n");

    List<int> results;
    results.resize(4);
    let slots = results.data;
    List<Thread> threads;
    for (int i = 0; i < 4; i++) threads.push(Thread(() => { slots[i] = i * i; }));
    threads.clear();
    show(results);
}

void scoped()
{
    List<int> made;
    var thread = ScopedThread([&]() => { made.push(7); });
    __move(thread).join();
    show(made);

    List<int> squares;
    squares.resize(6);
    {
        let all = squares.mutableSpan();
        ThreadGroup group;
        for (int i = 0; i < 3; i++)
        {
            let part = all.slice(i * 2, i * 2 + 2);
            group.spawn(() => { for (inout value in part) value = i; });
        }
    }
    show(squares);
}

void locked()
{
    Mutex<List<int>> log;
    Mutex lock;
    int total = 0;
    let counter = &total;
    {
        ThreadGroup group;
        for (int i = 0; i < 4; i++)
            group.spawn([&]() =>
            {
                for (int k = 0; k < 500; k++)
                {
                    log.lock().value.push(k);
                    let guard = lock.lock();
                    (*counter)++;
                }
            });
    }
    printf("%lld %d %d\n", log.lock().value.count, total, Thread.processorCount() > 0);

    let guarded = Mutex<Unique>(Unique(2));
    guarded.lock().value = Unique(3);
}

void main()
{
    plain();
    scoped();
    locked();
}
