import std;

/// A move-only element, whose box is leaked or freed twice if sorting loses or repeats it.
struct Item
{
    int key;
    Box<int> origin;
    __deinit() {}
}

void require(bool condition) { if (!condition) abort("sorting went wrong"); }

List<Item> makeItems(inout Random random, int count, int shape)
{
    List<Item> items;
    for (int i = 0; i < count; i++)
    {
        int keys[] = { random.nextInt(1000), random.nextInt(3), i, -i, min(i, count - i), 0 };
        items.push(Item(keys[shape], Box<int>(i)));
    }
    return items;
}

void requirePermutation(List<Item> items)
{
    List<bool> seen;
    seen.resize(items.count);
    for (let item in items) require(!exchange(seen[item.origin.value], true));
}

void sortsByKey(__consuming List<Item> items, bool isStable)
{
    let less = (Item a, Item b) => a.key < b.key;
    if (isStable) items.stableSort(less);
    else items.sort(less);
    requirePermutation(items);
    for (int i = 1; i < items.count; i++)
    {
        require(items[i - 1].key <= items[i].key);
        if (isStable && items[i - 1].key == items[i].key) require(items[i - 1].origin.value < items[i].origin.value);
    }
}

/// Sorts with answers that are true `chance` times in 100, whatever the elements.
void survivesNonsense(inout Random random, int chance)
{
    var items = makeItems(random, 512, 0);
    int calls = 0;
    let less = [&](Item a, Item b) => { calls++; return random.nextInt(100) < chance; };
    items.sort(less);
    items.stableSort(less);
    requirePermutation(items);
    require(calls < 6 * 512 * 9);
}

/// Fixes the order only as it is asked, so that each pivot turns out small, which makes a plain quicksort quadratic.
void beatsAdversary(int count)
{
    List<int> items;
    List<int> ranks;
    for (int i = 0; i < count; i++)
    {
        items.push(i);
        ranks.push(count);
    }
    int calls = 0, fixed = 0, candidate = 0;
    items.sort([&](int a, int b) =>
    {
        calls++;
        if (ranks[a] == count && ranks[b] == count) ranks[a == candidate ? a : b] = fixed++;
        if (ranks[a] == count) candidate = a;
        else if (ranks[b] == count) candidate = b;
        return ranks[a] < ranks[b];
    });
    for (int i = 1; i < count; i++) require(ranks[items[i - 1]] <= ranks[items[i]]);
    require(calls < 5 * count * log2(float(count)));
}

void main()
{
    var random = Random(1);
    int counts[] = { 0, 1, 2, 16, 17, 33, 127, 128, 500 };
    for (let count in counts)
        for (int shape = 0; shape < 6; shape++)
        {
            sortsByKey(makeItems(random, count, shape), false);
            sortsByKey(makeItems(random, count, shape), true);
        }
    for (int chance = 0; chance <= 100; chance += 25) survivesNonsense(random, chance);
    beatsAdversary(2048);
    printf("sorted\n");
}
