// exit: 134
// stderr: trap-missing-key.slang:9: error: the key is not in the map

import std;

void main()
{
    Map<String, int> map;
    map["absent"] += 1;
}
