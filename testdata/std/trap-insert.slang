// exit: 134
// stderr: trap-insert.slang:9: error: list index out of range

import std;

void main()
{
    List<int> list = { 1 };
    list.insert(2, 0);
}
