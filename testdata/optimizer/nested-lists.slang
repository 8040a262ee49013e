// A check that is the same on each pass of a loop fires only if the loop gets to it, and in its turn.

// exit: 134
// stderr: nested-lists.slang:11: error: list index out of range
import std;

[noinline]
int addRow(inout List<List<int>> rows, int to, int from, int n)
{
    int total = 0;
    for (int j = 0; j < n; j++) total += rows[to][j] += rows[from][j];
    return total;
}

void main()
{
    List<List<int>> rows = { { 1, 2, 3 }, { 10, 20, 30 } };
    printf("%d %d\n", addRow(rows, 0, 1, 3), addRow(rows, 1, 1, 1));
    printf("%d\n", addRow(rows, 0, 7, 0));
    printf("%d\n", addRow(rows, 0, 7, 1));
}
