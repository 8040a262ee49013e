// Pushes to, indexes, copies and pops lists, in a sieve and in searches of a random graph.

#include <cstdint>
#include <cstdio>
#include <vector>

static uint64_t seed = 1;

static int below(int bound)
{
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    return int((seed >> 33) % uint64_t(bound));
}

static std::vector<int> primesBelow(int limit)
{
    std::vector<uint8_t> isComposite(limit);
    std::vector<int> primes;
    for (long long i = 2; i < limit; i++)
    {
        if (isComposite[i] != 0) continue;
        primes.push_back(int(i));
        for (auto k = i * i; k < limit; k += i) isComposite[k] = 1;
    }
    return primes;
}

static long long countReachable(const std::vector<std::vector<int>>& edges, int start)
{
    std::vector<int> visited(edges.size());
    std::vector<int> pending = { start };
    long long reached = 0;
    while (!pending.empty())
    {
        int node = pending.back();
        pending.pop_back();
        for (int next : edges[node])
        {
            if (visited[next] != 0) continue;
            visited[next] = 1;
            pending.push_back(next);
            reached++;
        }
    }
    return reached;
}

int main()
{
    long long total = 0;
    for (int round = 0; round < 30; round++)
    {
        total += primesBelow(1000000 + round).size();

        std::vector<std::vector<int>> edges(10000);
        for (int i = 0; i < 60000; i++)
        {
            int from = below(10000);
            edges[from].push_back(below(10000));
        }
        auto copy = edges;
        for (int start = 0; start < 5; start++) total += countReachable(edges, start) + countReachable(copy, start + 5);

        std::vector<long long> sums = { 0 };
        for (int i = 0; i < 1000000; i++) sums.push_back(sums[i] + (i ^ round));
        for (auto sum : sums) total ^= sum;
    }
    std::printf("%lld\n", total);
}
