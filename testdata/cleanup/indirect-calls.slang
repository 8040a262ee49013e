// Borrowing and consuming keep their meaning through function values, requirements, dispatch and packs.
#include "../lifetimes/traced.h"

void drop(__consuming Key key) { say("drop"); }

interface IReader { void read(Key key); void keep(__consuming Key key); }

struct Loud : IReader
{
    void read(Key key) { say("read"); }
    void keep(Key key) { say("keep"); }
}

struct Quiet : IReader
{
    void read(Key key) {}
    void keep(__consuming Key key) {}
}

void sink<each T>(__consuming expand each T values) { say("sink"); }
void forward<each T>(__consuming expand each T values) { sink(expand each values); say("forwarded"); }

void main()
{
    functype(__consuming Key) -> void callback = drop;
    callback(Key(1));

    IReader readers[2] = { Loud(), Quiet() };
    for (let reader in readers)
    {
        let key = Key(2);
        reader.read(key);
        reader.keep(key);
        say("next");
    }

    forward(Key(3), 0, Key(4));
}
