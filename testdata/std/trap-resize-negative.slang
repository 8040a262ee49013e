// exit: 134
// stderr: trap-resize-negative.slang:9: error: the number of elements is negative

import std;

void main()
{
    List<int> list = { 1 };
    list.resize(-1);
}
