// Builds, walks and drops linked lists of counted objects.

class Link
{
    Optional<Link> next;
    int64_t value;

    __init(int64_t number, __consuming Optional<Link> rest)
    {
        value = number;
        next = __move(rest);
    }
}

int64_t buildAndSum(int length)
{
    Optional<Link> head = none;
    for (int i = 0; i < length; i++) head = new Link(i, __move(head));
    int64_t total = 0;
    for (var link = head; link.hasValue; link = link.value.next) total += link.value.value;
    return total;
}

void main()
{
    int64_t total = 0;
    for (int length = 100; length <= 1000000; length *= 100)
        for (int i = 0; i < 5000000 / length; i++) total += buildAndSum(length + i % 2);
    printf("%lld\n", total);
}
