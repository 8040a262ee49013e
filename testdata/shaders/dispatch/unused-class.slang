// A class that conforms is no obstacle while no shader makes one.
// buffer: results int 0 1
// expect: results int 10 21
RWStructuredBuffer<int> results;

interface IScore { int score(); }
struct Flat : IScore { int score() { return 10; } }
struct Bonus : IScore { int extra; int score() { return 20 + extra; } }
class Shared : IScore { int score() { return 30; } }

[shader("compute")] [numthreads(2, 1, 1)]
void run(uint id : SV_DispatchThreadID)
{
    IScore kind = Flat();
    if (results[id] > 0)
        kind = Bonus(results[id]);
    results[id] = kind.score();
}
