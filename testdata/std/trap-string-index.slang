// exit: 134
// stderr: trap-string-index.slang:9: error: string index out of range

import std;

void main()
{
    let text = "abc";
    printf("%d\n", text[3]);
}
