// Macros, conditionals and includes.

// flags: -D LEVEL=3
#include "included/once.h"
#include "included/once.h"
#define GLUE(a, b) a##b
#define QUOTE(x) #x
#define EXPANDED(x) QUOTE(x)
#define SQUARE(x) ((x) * (x))
#define CALL(f, ...) f(__VA_ARGS__)
#define COLORS(X) X(Red, 1) X(Green, 2) \
    X(Blue, 4)
#define AS_CASE(name, value) name = value,
#define AS_TERM(name, value) +value
enum Color { COLORS(AS_CASE) }
#if defined(LEVEL) && LEVEL * 2 > 5 && !defined MISSING
static const int chosen = 1;
#elif LEVEL > 0
#error not evaluated
#else
not even parsed
#endif
static const int depth = 4;
#define depth (depth + 1)

void main()
{
    int GLUE(co, unt) = SQUARE(SQUARE(1 + 1));
    printf("%d %d %d\n", count, CALL(max, 3, CALL(min, 9, 7)), chosen);
    printf("%s %s %s\n", QUOTE(LEVEL), EXPANDED(LEVEL), QUOTE(a  +  "b"));
    printf("%d %d\n", int(Color.Blue), 0 COLORS(AS_TERM));
    printf("%d %d\n", depth, fromHeader());
#undef depth
#ifndef depth
    printf("%d\n", depth);
#endif
#line 500
    printf("%d\n", __LINE__);
}
