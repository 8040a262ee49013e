// exit: 134
// stderr: trap-pop.slang:9: error: pop from an empty list

import std;

void main()
{
    List<int> list = { 1 };
    list.push(list.pop() + list.pop());
}
