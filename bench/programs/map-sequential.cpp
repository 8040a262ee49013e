// The twin of map-sequential.slang.
#include <cstdio>
#include <unordered_map>

int main()
{
    long long total = 0;
    for (int round = 0; round < 10; round++)
    {
        std::unordered_map<int, int> map;
        for (int i = 0; i < 1000000; i++) map[i] = i;
        for (int i = 0; i < 2000000; i++)
            if (auto found = map.find(i); found != map.end()) total += found->second;
    }
    std::printf("%lld\n", total);
}
