// Classes are generic, conform to interfaces, and serve as generic arguments and captures.
import std;
#include "noisy.h"

interface ICounter
{
    __init(int start);
    [mutating] void add(int n);
    property int total { get; }
}

class Counter : ICounter
{
    int total;
    __init(int start) { total = start; }
    void add(int n) { total += n; }
    __deinit() { printf("~counter %d\n", total); }
}

class Memberwise : ICounter
{
    int total;
    void add(int n) { total -= n; }
}

struct Inline : ICounter
{
    int total;
    [mutating] void add(int n) { total += n; }
}

class Cell<T>
{
    T value;
    __init(__consuming T value) { this.value = value; }
    __subscript(int i) -> T { ref { return value; } }
}

extension<T> Cell<T>
{
    T put(__consuming T next) { return exchange(value, next); }
}

int addToCopy<T : ICounter>()
{
    T first = T(1);
    T second = first;
    second.add(2);
    return first.total;
}

void main()
{
    printf("%d %d %d\n", addToCopy<Counter>(), addToCopy<Memberwise>(), addToCopy<Inline>());

    ICounter some = new Counter(10);
    ICounter other = some;
    other.add(5);
    other = Inline(0);
    if (let c = some as Counter) c.add(1);
    printf("%d %d\n", some.total, int(other is Counter));
    some = other;

    let cell = new Cell<Res>(Res(1));
    printf("%d\n", cell.put(Res(2)).id);
    cell[0].id = 3;
    let nested = new Cell<Cell<Obj>>(new Cell<Obj>(new Obj(4)));
    let peek = () => nested[0][0].id;
    List<Obj> list = {nested.value.value, new Obj(5)};
    swap(list[0], list[1]);
    let pair = makeTuple(list[0], 6);
    list.clear();
    printf("%d %d\n", peek(), pair._0.id);
}
