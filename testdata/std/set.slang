import std;
#include "noisy.h"

enum Suit { Clubs, Hearts }

void distinct<T : IHashable>(T a, T sameAsA, T b)
{
    Set<T> set = { a, sameAsA };
    printf("%lld %d %d\n", set.count, set.contains(sameAsA), set.contains(b));
}

bool both<T : IHashable & IComparable>(T a, T b) { return a.equals(b) && a == b && a.hash() == b.hash(); }

void main()
{
    int places[2] = {};
    List<int> empty;
    List<int> zero = { 0 };
    distinct(1, 1, 2);
    distinct(uint8_t(1), uint8_t(1), uint8_t(2));
    distinct(true, true, false);
    distinct(0.0, -0.0, 0.5);
    distinct(Suit.Clubs, Suit.Clubs, Suit.Hearts);
    distinct(float2(0, 1), float2(-0.0, 1), float2(1, 0));
    distinct(&places[0], &places[0], &places[1]);
    distinct<String>("text of more than eight bytes", "text of more " + "than eight bytes", "text");
    distinct(makeTuple(1, "a"), makeTuple(1, "a"), makeTuple(1, "b"));
    distinct(empty, empty, zero);
    printf("%d %d\n", both(3, 3), "abc".hash() == "xabc".slice(1).hash());

    Set<int> numbers = { 5, 3, 5, 8, 1 };
    printf("%d %d %d\n", numbers.remove(3), numbers.remove(3), numbers.isEmpty);
    show(numbers);

    Set<Key> keys = { Key(1), Key(2), Key(3) };
    printf("%d\n", keys.insert(Key(11)));
    keys.remove(Key(21));
}
