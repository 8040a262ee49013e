import std;
#include "noisy.h"

void main()
{
    List<Unique> uniques;
    for (int i = 1; i <= 5; i++) uniques.push(Unique(i));
    printf("grown\n");
    uniques[1] = Unique(9);
    uniques.resize(2);
    uniques.resize(3);
    printf("resized %d\n", uniques[2].id);
    uniques.clear();
    printf("cleared\n");

    List<Copied> originals = { Copied(1), Copied(2) };
    var copies = originals;
    copies.push(copies[0]); // the list is full, so the element moves while it is the argument
    printf("end\n");
}
