// Headers of `for` loops that cannot do what they say.

void wrong(int limit, int j)
{
    for (int i = 0; i < limit; j++) {} // warning: E30507 but steps 'j'
    for (int i = 0; j < limit; i++) {} // warning: E30508 but tests 'j'
    for (int i = 0; i < limit; i--) {} // warning: E30511 away from
    for (int i = 5; 0 < i; i += 2) {} // warning: E30511
    for (int i = 0; i < limit; i += 0) {} // warning: E30512 never changes 'i'
    for (int i = 3; i < 3; i++) {} // warning: E30514 3 < 3
    for (j = 0; j > 3; j--) {} // warning: E30514
}

void right(int limit, uint count, int j)
{
    for (int i = 3; i <= 3; i++) {}
    for (int i = limit; i >= 0; i -= 2) {}
    for (int i = 0; limit > i; i++) {}
    for (int i = 0; i < j; j--) {}
    for (int i = 0; j < limit; i++) j += i;
    for (int i = 0; i < limit; i--) i += 2;
    for (uint i = count - 1; i < count; i--) {}
}
