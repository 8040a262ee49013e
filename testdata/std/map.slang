import std;
#include "noisy.h"

void showEntries(Map<Key, Unique> map)
{
    for (let entry in map) printf("%d=%d ", entry.key.id, entry.value.id);
    printf("|\n");
}

void moveOnly()
{
    Map<Key, Unique> map;
    printf("%d %d\n", map.contains(Key(1)), map.remove(Key(1)).hasValue);
    for (int i = 1; i <= 4; i++) map.insert(Key(i), Unique(i));
    printf("new: %d\n", map.insert(Key(12), Unique(20)));
    if (let value = map.remove(Key(11))) printf("removed %d\n", value.id);
    for (inout entry in map) entry.value.id += 100;
    let key = Key(13);
    map[key].id++;
    showEntries(map);
}

void moveOnlyValues()
{
    Map<int64_t, Unique> map;
    map[7] = Unique(1);
    map[7] = Unique(2);
    map[0] = Unique(3);
    for (let entry in map) printf("%lld=%d\n", entry.key, entry.value.id);
    map.clear();
    map[0] = Unique(4);
}

void copies()
{
    Map<String, Copied> map;
    map.reserve(100);
    map.insert("one", Copied(1));
    map.insert("two", Copied(2));
    let copy = map;
    printf("%d %d\n", copy["two"].id, copy.get("three").hasValue);
}

void counting()
{
    Map<String, int> counts;
    for (let word in "the cat and the hat and the bat".split()) counts[word, 0]++;
    counts["cat"] += 10;
    for (let entry in counts) printf("%s=%d ", entry.key, entry.value);
    printf("%lld %d\n", counts.count, counts.get("the").value);

    Map<bool, List<int>> groups;
    for (int i = 0; i < 5; i++) groups[i % 2 == 0, List<int>()].push(i);
    show(groups[true]);

    // The key and the value come from the table that is growing.
    Map<int, int> chain;
    chain[0] = 1;
    for (int i = 0; i < 100; i++) chain[chain[i]] = chain[i] + 1;
    printf("%d\n", chain[100]);
}

void main()
{
    moveOnly();
    moveOnlyValues();
    copies();
    counting();
}
