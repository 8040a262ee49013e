// exit: 134
// stderr: trap-remove.slang:9: error: list index out of range

import std;

void main()
{
    List<int> list = { 1 };
    list.remove(1);
}
