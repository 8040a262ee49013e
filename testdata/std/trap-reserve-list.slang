// exit: 134
// stderr: trap-reserve-list.slang:9: error: the number of elements is negative

import std;

void main()
{
    List<int> container;
    container.reserve(-1);
}
