RWStructuredBuffer<int> results;

int twice(constexpr int n) { return n * 2; }
int forward(int n) { return twice(n); }

[numthreads(1, 1, 1)]
void main(uint i : SV_GroupIndex)
{
    results[0] = twice(i); // error: E40013 'n' is 'constexpr'

    uint copied = i + 1; // error: E40012 not known at compile time
    let again = copied;
    results[1] = twice(again);

    int chosen = 0;
    if (i > 0)
    {
        chosen = 1;
        results[2] = twice(chosen);
    }
    results[3] = twice(chosen); // error: E40013 'n' is 'constexpr'

    uint replaced = i;
    replaced = 4;
    results[4] = twice(replaced) + forward(3);
    [ForceUnroll] for (int k = 0; k < 2; k++) results[k] += twice(k);
}
