// Inserts, finds, walks and removes random integer keys, in small, middling and large maps.

import std;

static uint64_t seed = 1;

/// Returns one of `bound` keys, which are scattered over 64 bits.
uint64_t randomKey(int bound)
{
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    return ((seed >> 32) * uint64_t(bound) >> 32) * 0xD6E8FEB86659FD93ull;
}

int64_t exercise(int size)
{
    Map<uint64_t, int64_t> map;
    int64_t total = 0;
    for (int i = 0; i < size; i++) map[randomKey(size * 2)] = i;
    for (int i = 0; i < size * 2; i++)
        if (let value = map.get(randomKey(size * 2))) total += value;
    for (let entry in map) total += entry.value;
    for (int i = 0; i < size; i++) map.remove(randomKey(size * 2));
    return total + map.count;
}

void main()
{
    int64_t total = 0;
    for (int size = 100; size <= 1000000; size *= 100)
        for (int i = 0; i < 2000000 / size; i++) total += exercise(size);
    printf("%lld\n", total);
}
