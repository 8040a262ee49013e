import std;
#include "noisy.h"

void main()
{
    List<Unique> list;
    list.insert(0, Unique(2));
    list.insert(0, Unique(1));
    list.insert(2, Unique(4));
    list.insert(2, Unique(3));
    list.insert(1, Unique(5));
    showIds(list.span());
    list.remove(1);
    list.swapRemove(0);
    list.swapRemove(2);
    List<Unique> more = { Unique(6), Unique(7), Unique(8), Unique(9) };
    list.append(more);
    list.removeIf((Unique x) => x.id % 3 == 0);
    list.reverse();
    list.truncate(10);
    showIds(list.span());
    list.truncate(2);
    list.shrinkToFit();
    printf("capacity %lld\n", list.capacity);

    List<String> words = { "a text that is too long to fit inside a string".toUpper() };
    for (int i = 0; i < 4; i++) words.push(words[0]);
    words.insert(0, words[4]);
    words.append(words);
    printf("%lld %s\n", words.count, words[11]);

    List<int> numbers;
    numbers.resize(3);
    printf("capacity %lld\n", numbers.capacity);
    int array[2] = { 1, 2 };
    numbers.append(array.span());
    numbers.last += numbers.first + 5;
    show(numbers);
    List<int> prefix = { 0, 0 };
    printf("%d %d %d %d\n", numbers == numbers, prefix == numbers, prefix < numbers, numbers <= prefix);
}
