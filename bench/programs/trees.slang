// Builds, walks and drops binary trees of counted objects, while a large one stays alive.

class Node
{
    Optional<Node> left = none;
    Optional<Node> right = none;
    int64_t value;

    __init(int64_t number) { value = number; }
}

Node build(int depth, int64_t value)
{
    let node = new Node(value);
    if (depth > 0)
    {
        node.left = build(depth - 1, value * 2);
        node.right = build(depth - 1, value * 2 + 1);
    }
    return node;
}

int64_t sum(Node node)
{
    var total = node.value;
    if (let left = node.left) total += sum(left);
    if (let right = node.right) total += sum(right);
    return total;
}

void main()
{
    let kept = build(19, 1);
    int64_t total = 0;
    for (int depth = 4; depth <= 16; depth += 4)
        for (int i = 0; i < 1 << (21 - depth); i++) total += sum(build(depth, i));
    printf("%lld %lld\n", total, sum(kept));
}
