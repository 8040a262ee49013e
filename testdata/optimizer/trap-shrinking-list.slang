// The same check twice is not the same check once the list has changed.
// exit: 134
// stderr: trap-shrinking-list.slang:14: error: list index out of range

import std;

void main()
{
    List<int> xs = { 1, 2, 3 };
    for (int64_t i = 0; i < xs.count; i++)
    {
        printf("%d\n", xs[i]);
        xs.pop();
        printf("%d\n", xs[i]);
    }
}
