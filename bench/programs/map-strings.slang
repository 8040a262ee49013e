// Counts, finds, walks and removes random words, in small, middling and large maps.

import std;

static uint64_t seed = 1;

int64_t below(int bound)
{
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    return int64_t((seed >> 32) * uint64_t(bound) >> 32);
}

int64_t exercise(List<String> words, int size)
{
    Map<String, int64_t> counts;
    int64_t total = 0;
    for (int i = 0; i < size; i++) counts[words[below(size * 2)], 0]++;
    for (int i = 0; i < size * 2; i++)
        if (let count = counts.get(words[below(size * 2)])) total += count;
    for (let entry in counts) total += entry.value * entry.key.count;
    for (int i = 0; i < size; i++) counts.remove(words[below(size * 2)]);
    return total + counts.count;
}

void main()
{
    List<String> words;
    for (int i = 0; i < 500000; i++) words.push((i % 4 == 0 ? "a/longer/path/to/" : "key") + String(i));
    int64_t total = 0;
    for (int size = 100; size <= 250000; size *= 50)
        for (int i = 0; i < 1000000 / size; i++) total += exercise(words, size);
    printf("%lld\n", total);
}
