// exit: 134
// stderr: trap-index-negative.slang:9: error: list index out of range

import std;

void main()
{
    List<int> list = { 1, 2 };
    printf("%d\n", list[-1]);
}
