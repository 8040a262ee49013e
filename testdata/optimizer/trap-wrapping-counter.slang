// The counter is below the count on every turn, yet it wraps to a negative index.
// exit: 134
// stderr: trap-wrapping-counter.slang:11: error: list index out of range

import std;

void main()
{
    List<int> xs;
    xs.resize(200);
    for (int8_t i = 0; i < xs.count; i++) xs[i] = 1;
}
