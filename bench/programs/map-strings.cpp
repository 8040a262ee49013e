// Counts, finds, walks and removes random words, in small, middling and large maps.

#include <cstdint>
#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>

static uint64_t seed = 1;

static size_t below(int bound)
{
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    return (seed >> 32) * uint64_t(bound) >> 32;
}

static long long exercise(const std::vector<std::string>& words, int size)
{
    std::unordered_map<std::string, long long> counts;
    long long total = 0;
    for (int i = 0; i < size; i++) counts[words[below(size * 2)]]++;
    for (int i = 0; i < size * 2; i++)
        if (auto found = counts.find(words[below(size * 2)]); found != counts.end()) total += found->second;
    for (const auto& entry : counts) total += entry.second * entry.first.size();
    for (int i = 0; i < size; i++) counts.erase(words[below(size * 2)]);
    return total + counts.size();
}

int main()
{
    std::vector<std::string> words;
    for (int i = 0; i < 500000; i++) words.push_back((i % 4 == 0 ? "a/longer/path/to/" : "key") + std::to_string(i));
    long long total = 0;
    for (int size = 100; size <= 250000; size *= 50)
        for (int i = 0; i < 1000000 / size; i++) total += exercise(words, size);
    std::printf("%lld\n", total);
}
