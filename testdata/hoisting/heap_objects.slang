// Objects that outlive the function or the iteration that made them stay on the heap.
import std;

class Node
{
    int id;
    __init(int id) { this.id = id; }
    __deinit() { printf("node %d\n", id); }
    void register() { registered = this; }
}

static Optional<Node> registered = none;

Node returned() { let node = new Node(1); return node; }
void registers() { let node = new Node(2); node.register(); }
void swapped(inout Node other) { var node = new Node(3); swap(node, other); }

void takenByClosure(inout List<Node> nodes)
{
    Optional<Node> node = new Node(4);
    let take = [&]() => { nodes.push(exchange(node, none).value); };
    take();
}

int scribble(int depth)
{
    int filler[64];
    for (int i = 0; i < 64; i++) filler[i] = depth + i;
    return depth == 0 ? 0 : filler[scribble(depth - 1) & 63];
}

void main()
{
    let first = returned();
    registers();
    var third = new Node(0);
    swapped(third);
    List<Node> nodes;
    takenByClosure(nodes);
    var previous = new Node(5);
    for (int i = 6; i < 8; i++)
    {
        let fresh = new Node(i);
        printf("after %d\n", previous.id);
        previous = __move(fresh);
    }
    printf("%d\n", scribble(4));
    printf("%d %d %d %d\n", first.id, registered.value.id, third.id, nodes[0].id);
}
