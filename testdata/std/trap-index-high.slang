// exit: 134
// stderr: trap-index-high.slang:9: error: list index out of range

import std;

void main()
{
    List<int> list = { 1, 2 };
    list[2] = 0;
}
