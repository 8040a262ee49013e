// No reference here is ever counted twice: each copy has an owner that outlives it, or is the last use of its source.
import std;

class Node
{
    int value;
    Optional<Node> next = none;
    __init(int value) { this.value = value; }
    __deinit() { if (value == 0) printf("last\n"); }
    void add(int amount) { value += amount; }
    void grow(int value) { next = new Node(value); }
}

int apply<F : IFunc<int, int>>(F f, int x) { return f(x); }

int copyInLoop(Node keeper)
{
    int total = 0;
    for (int i = 0; i < 1000; i++)
    {
        Node copy = keeper;
        let read = [&](int x) => copy.value + x;
        total += apply(read, i);
    }
    return total;
}

int changeThroughCopies()
{
    let keeper = new Node(1);
    for (int i = 0; i < 1000; i++)
    {
        Node copy = keeper;
        Optional<Node> wrapped = copy;
        let change = [&]() => { copy.add(1); copy.grow(i + 1); };
        let again = change;
        again();
        if (i == 900) return wrapped.value.value;
    }
    return 0;
}

Node itself(Node node) { return node; }

int besideOtherChanges(Node keeper)
{
    var latest = new Node(1);
    for (int i = 0; i < 1000; i++)
    {
        let copy = itself(keeper);
        let replace = [&]() => { latest = new Node(copy.value + i); };
        replace();
    }
    return latest.value;
}

int sumByOptional(Node head)
{
    int total = 0;
    for (Optional<Node> at = head; at.hasValue; at = at.value.next) total += at.value.value;
    return total;
}

int lastValue(Node head)
{
    var at = head;
    while (at.next.hasValue)
    {
        let next = at.next.value;
        at = next;
        at.add(0);
    }
    return at.value;
}

int sumOfElements()
{
    List<Node> nodes;
    for (int i = 1; i <= 10; i++)
    {
        let node = new Node(i);
        nodes.push(node);
    }
    int total = 0;
    for (int i = 0; i < 10; i++)
    {
        let node = nodes[i];
        nodes[i].add(1);
        total += node.value;
    }
    return total;
}

void main()
{
    var head = new Node(0);
    for (int i = 1; i <= 100; i++)
    {
        let node = new Node(i);
        node.next = head;
        head = node;
    }
    printf("%d %d\n", copyInLoop(head), changeThroughCopies());
    printf("%d\n", besideOtherChanges(new Node(5)));
    printf("%d %d %d\n", sumByOptional(head), lastValue(head), sumOfElements());
}
