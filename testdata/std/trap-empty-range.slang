// exit: 134
// stderr: trap-empty-range.slang:9: error: the range is empty

import std;

void main()
{
    var random = Random(1);
    random.nextInt(3, 3);
}
