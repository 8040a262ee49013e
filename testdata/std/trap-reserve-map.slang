// exit: 134
// stderr: trap-reserve-map.slang:9: error: the number of elements is negative

import std;

void main()
{
    Map<int, int> container;
    container.reserve(-1);
}
