// Inserts, finds, walks and removes random integer keys, in small, middling and large maps.

#include <cstdint>
#include <cstdio>
#include <unordered_map>

static uint64_t seed = 1;

// Returns one of `bound` keys, which are scattered over 64 bits.
static uint64_t randomKey(int bound)
{
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    return ((seed >> 32) * uint64_t(bound) >> 32) * 0xD6E8FEB86659FD93ull;
}

static long long exercise(int size)
{
    std::unordered_map<uint64_t, long long> map;
    long long total = 0;
    for (int i = 0; i < size; i++) map[randomKey(size * 2)] = i;
    for (int i = 0; i < size * 2; i++)
        if (auto found = map.find(randomKey(size * 2)); found != map.end()) total += found->second;
    for (const auto& entry : map) total += entry.second;
    for (int i = 0; i < size; i++) map.erase(randomKey(size * 2));
    return total + map.size();
}

int main()
{
    long long total = 0;
    for (int size = 100; size <= 1000000; size *= 100)
        for (int i = 0; i < 2000000 / size; i++) total += exercise(size);
    std::printf("%lld\n", total);
}
