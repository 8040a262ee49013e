// Consecutive integer keys, the best case for a table that hashes an integer to itself.
import std;

void main()
{
    int64_t total = 0;
    for (int round = 0; round < 10; round++)
    {
        Map<int, int> map;
        for (int i = 0; i < 1000000; i++) map[i] = i;
        for (int i = 0; i < 2000000; i++)
            if (let value = map.get(i)) total += value;
    }
    printf("%lld\n", total);
}
