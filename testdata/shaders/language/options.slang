// flags: -unscoped-enum -disable-short-circuit -zero-initialize

enum Color { Red, Green }
enum class Fruit { Green }

RWStructuredBuffer<int> results;

bool touch() { results[1]++; return true; }

[shader("compute")]
[numthreads(1, 1, 1)]
void run()
{
    int unset;
    results[0] = int(Green) + unset;
    if (results[2] != 0 && touch()) results[2] = 9;
}

// buffer: results int 0*3
// expect: results int 1 1 0
