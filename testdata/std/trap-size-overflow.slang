// exit: 134
// stderr: trap-size-overflow.slang:9: error: the number of elements is too large

import std;

void main()
{
    List<int> list = { 1 };
    list.reserve(int64_t.maxValue / 2);
}
