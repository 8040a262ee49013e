// exit: 134
// stderr: trap-span-index.slang:9: error: span index out of range

import std;

void main()
{
    int array[2] = {};
    printf("%d\n", array.span().slice(1, 2)[1]);
}
