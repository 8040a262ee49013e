// A copy keeps its count when the original may go first: out of a container, through a span, or on another thread.
import std;

class Node
{
    int id;
    __init(int id) { this.id = id; }
    __deinit() { printf("node %d\n", id); }
}

void main()
{
    let spare = new Node(0);
    List<Node> nodes = { new Node(1), new Node(2) };
    {
        let held = nodes[0];
        nodes.remove(0);
        printf("removed\n");
    }
    {
        let held = nodes[0];
        let view = nodes.mutableSpan();
        view[0] = spare;
        printf("through a span\n");
    }
    {
        Map<int, Node> table;
        table.insert(1, new Node(3));
        let held = table[1];
        table.clear();
        printf("cleared\n");
    }
    {
        var left = new Node(4);
        var right = spare;
        let held = left;
        swap(left, right);
        right = spare;
        printf("swapped\n");
    }
    {
        var boxed = Box<Node>(new Node(5));
        let held = boxed.value;
        boxed.value = spare;
        printf("boxed\n");
    }
    {
        var shared = new Node(6);
        let held = shared;
        ScopedThread([&]() => { shared = spare; }).join();
        printf("joined\n");
    }
}
