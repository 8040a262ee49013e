// exit: 134
// stderr: trap-reserve-string.slang:9: error: the number of elements is negative

import std;

void main()
{
    String container;
    container.reserve(-1);
}
