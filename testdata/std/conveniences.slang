import std;
#include "noisy.h"

int ends(Span<int> values) { return values.first * 10 + values.last; }

void slices()
{
    List<int> list = { 1, 2 };
    list.resize(5, list[1]);
    let tail = list.mutableSpan().slice(2);
    tail.first = 3;
    tail.last = 9;
    printf("%d\n", ends(tail));
    show(list.slice(1, 3));
    show(list.slice(5));
    show(list.span().slice(3));
    list.resize(1, 0);
    show(list);
}

void fallbacks()
{
    Optional<Unique> present = Unique(1);
    let chosen = present.valueOr(Unique(2));
    Optional<Unique> missing = none;
    let other = missing.valueOr(Unique(3));
    let name = environment("SLANGO_TEST_UNSET");
    printf("%d %d %s %s\n", chosen.id, other.id, name.valueOr("a"), name.valueOr("b"));
}

void greet() { printf("from a function\n"); }

void main()
{
    slices();
    fallbacks();

    Map<String, int> ages;
    ages["b"] = 2;
    ages["a"] = 1;
    printf("%s ", ages.keys().join(","));
    show(ages.values());

    String text = " left ";
    printf("%s\n", text.trim() + "-" + text.slice(1, 2));
    printf("%g\n", (Duration.fromSeconds(2) + Duration.fromSeconds(1) - Duration.fromMilliseconds(500)).seconds);
    Thread(greet).join();
}
