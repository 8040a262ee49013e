// The value of none traps if the payload is owned, and a trap runs no cleanup.
// exit: 134
// stderr: trap-none-value.slang:10: error: the optional has no value
#include "traced.h"

void main()
{
    Key key = Key(1);
    Optional<Key> nothing = none;
    printf("%d\n", nothing.value.id);
}
