// Builds, walks and drops binary trees of counted objects, while a large one stays alive.

#include <cstdio>
#include <memory>

struct Node
{
    std::shared_ptr<Node> left, right;
    long long value;

    explicit Node(long long number) : value(number) {}
};

static std::shared_ptr<Node> build(int depth, long long value)
{
    auto node = std::make_shared<Node>(value);
    if (depth > 0)
    {
        node->left = build(depth - 1, value * 2);
        node->right = build(depth - 1, value * 2 + 1);
    }
    return node;
}

static long long sum(const Node& node)
{
    long long total = node.value;
    if (node.left) total += sum(*node.left);
    if (node.right) total += sum(*node.right);
    return total;
}

int main()
{
    auto kept = build(19, 1);
    long long total = 0;
    for (int depth = 4; depth <= 16; depth += 4)
        for (int i = 0; i < 1 << (21 - depth); i++) total += sum(*build(depth, i));
    std::printf("%lld %lld\n", total, sum(*kept));
}
