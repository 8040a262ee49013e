// exit: 134
// stderr: trap-out-of-memory.slang:9: error: out of memory

import std;

void main()
{
    String text;
    text.reserve(1ll << 60);
}
