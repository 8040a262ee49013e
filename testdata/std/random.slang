import std;
#include "noisy.h"

void main()
{
    var random = Random(0);
    printf("%llx %llx\n", random.next(), random.next());

    int counts[5] = {};
    double sum = 0;
    for (int i = 0; i < 5000; i++)
    {
        counts[random.nextInt(-2, 3) + 2]++;
        sum += random.nextDouble() + random.nextFloat() + int(random.nextBool());
    }
    for (let count in counts) printf("%d ", abs(count - 1000) < 100);
    printf("%.1f %d\n", sum / 5000, random.nextInt(int64_t.minValue, int64_t.maxValue) < int64_t.maxValue);

    List<Unique> deck = { Unique(1), Unique(2), Unique(3), Unique(4) };
    random.shuffle(deck.mutableSpan());
    showIds(deck.span());
    Random first, second;
    printf("%d\n", first.next() != second.next());
}
