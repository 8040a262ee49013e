// Pushes to, indexes, copies and pops lists, in a sieve and in searches of a random graph.

import std;

static uint64_t seed = 1;

int below(int bound)
{
    seed = seed * 6364136223846793005ull + 1442695040888963407ull;
    return int((seed >> 33) % uint64_t(bound));
}

List<int> primesBelow(int limit)
{
    List<uint8_t> isComposite;
    isComposite.resize(limit);
    List<int> primes;
    for (int64_t i = 2; i < limit; i++)
    {
        if (isComposite[i] != 0) continue;
        primes.push(int(i));
        for (var k = i * i; k < limit; k += i) isComposite[k] = 1;
    }
    return primes;
}

int64_t countReachable(List<List<int>> edges, int start)
{
    List<int> visited;
    visited.resize(edges.count);
    List<int> pending = { start };
    int64_t reached = 0;
    while (!pending.isEmpty)
        for (let next in edges[pending.pop()])
        {
            if (visited[next] != 0) continue;
            visited[next] = 1;
            pending.push(next);
            reached++;
        }
    return reached;
}

void main()
{
    int64_t total = 0;
    for (int round = 0; round < 30; round++)
    {
        total += primesBelow(1000000 + round).count;

        List<List<int>> edges;
        edges.resize(10000);
        for (int i = 0; i < 60000; i++)
        {
            let from = below(10000);
            edges[from].push(below(10000));
        }
        let copy = edges;
        for (int start = 0; start < 5; start++) total += countReachable(edges, start) + countReachable(copy, start + 5);

        List<int64_t> sums = { 0 };
        for (int i = 0; i < 1000000; i++) sums.push(sums[i] + (i ^ round));
        for (let sum in sums) total ^= sum;
    }
    printf("%lld\n", total);
}
