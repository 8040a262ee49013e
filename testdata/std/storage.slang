import std;
#include "noisy.h"

void main()
{
    let storage = allocate<Unique>(2);
    initializeAt(storage, Unique(1));
    initializeAt(storage + 1, Unique(2));
    storage[0] = Unique(3);
    let taken = moveFrom(storage + 1);
    destroyAt(storage);
    deallocate(storage);
    printf("taken %d\n", taken.id);

    let nothing = allocate<int>(0);
    printf("%d\n", int(nothing == nullptr));
    deallocate(nothing);
}
