// Exports settle another module's extern declarations. One that stays open matters only to code that runs.

import imported.settings;

struct AddOne : IFilter
{
    typealias State = int;
    int apply(int x) { return x + 1; }
}

export static const int scale = 10;
export struct Filter : IFilter = AddOne;

type_param Open : IFilter;
int alsoNeverCalled() { Open o; return o.apply(2); }

RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void run() { results[0] = filtered(3); }

// buffer: results int 0
// expect: results int 40
