// Matrices with more elements than a gang keeps apart as values. Only generic code can name them.
// only: cpu
// buffer: results int 3 1 2 0
// expect: results int 630 198 416 0

RWStructuredBuffer<int> results;

[noinline]
matrix<int, N, N> twice<int N>(matrix<int, N, N> m) { return m + m; }

int work<int N, int Wide>(int n)
{
    var m = matrix<int, N, N>(n);
    m[n][9] += n;
    let chosen = select(m > matrix<int, N, N>(2), twice(m) + m * n, -m);
    let wide = matrix<float, 2, Wide>(n) * 2;
    return chosen[n][9] + 100 * int(wide[1][n + 90]);
}

[shader("compute")] [numthreads(4, 1, 1)]
void run(uint id : SV_DispatchThreadID) { results[id] = work<10, 100>(results[id]); }
