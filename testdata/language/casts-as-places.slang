// A cast to a variable's own type, or to a struct that it inherits, still names the variable.
#pragma warning(disable: 30816)
struct Base { int a; }
struct Derived : Base { int b; }
void raise(inout int n) { n++; }
void raise(inout Base base) { base.a += 10; }

void main()
{
    int n = 1;
    (int)n = 2;
    raise(int(n));
    Derived d = {};
    (Base)d = Base(5);
    raise((Base)d);
    int pair[2] = { n, d.a };
    printf("%d %d %d\n", pair[0], pair[1], false ? pair[2] : d.b);
}
