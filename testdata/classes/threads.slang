// Counts stay right when threads copy, watch and release one object at once.
import std;
#include "noisy.h"

void main()
{
    Optional<Obj> shared = new Obj(1);
    let weak = Weak(shared.value);
    {
        ThreadGroup group;
        for (int i = 0; i < 4; i++)
        {
            let mine = shared.value;
            group.spawn(() =>
            {
                List<Obj> copies;
                for (int j = 0; j < 5000; j++)
                {
                    copies.push(mine);
                    let watcher = weak;
                    if (let again = watcher.get()) copies.push(again);
                }
            });
        }
    }
    printf("joined\n");
    shared = none;
    printf("%d\n", int(weak.get().hasValue));
}
