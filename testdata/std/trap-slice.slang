// exit: 134
// stderr: trap-slice.slang:9: error: slice out of range

import std;

void main()
{
    List<int> list = { 1, 2 };
    list.span().slice(2, 1);
}
