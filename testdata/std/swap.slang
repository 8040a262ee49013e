import std;
#include "noisy.h"

void main()
{
    var a = Unique(1);
    var b = Unique(2);
    swap(a, b);
    printf("%d %d\n", a.id, b.id);

    List<Unique> list = { Unique(3), Unique(4), Unique(5) };
    for (int i = 0; i < 2; i++) swap(list[i], list[2 - i]); // the second swaps an element with itself
    printf("%d %d %d\n", list[0].id, list[1].id, list[2].id);
    {
        let old = exchange(list[2], Unique(7));
        printf("%d %d\n", old.id, list[2].id);
    }

    String words[2] = { "left", "ri" + "ght" };
    swap(words[0], words[1]);
    printf("%s %s\n", words[0], words[1]);
    list.clear();
}
