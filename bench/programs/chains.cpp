// Builds, walks and drops linked lists of counted objects.

#include <cstdio>
#include <memory>

struct Link
{
    std::shared_ptr<Link> next;
    long long value;

    Link(long long number, std::shared_ptr<Link> rest) : next(std::move(rest)), value(number) {}
};

static long long buildAndSum(int length)
{
    std::shared_ptr<Link> head;
    for (int i = 0; i < length; i++) head = std::make_shared<Link>(i, std::move(head));
    long long total = 0;
    for (const Link* link = head.get(); link; link = link->next.get()) total += link->value;
    // Left to the destructors, a long list would overflow the stack.
    while (head) head = std::move(head->next);
    return total;
}

int main()
{
    long long total = 0;
    for (int length = 100; length <= 1000000; length *= 100)
        for (int i = 0; i < 5000000 / length; i++) total += buildAndSum(length + i % 2);
    std::printf("%lld\n", total);
}
