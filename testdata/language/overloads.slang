// Overloads are ranked by the cost of converting their arguments.

interface IThing {}
struct Thing : IThing {}
struct Other : IThing {}

struct Meters
{
    float value;
    __implicit_conversion(300) __init(float v) { value = v; }
}

void number(int x) { printf("int\n"); }
void number(uint x) { printf("uint\n"); }
void number(int64_t x) { printf("int64_t\n"); }
void number(float x) { printf("float\n"); }
void number(double x) { printf("double\n"); }
void wide(int64_t x) { printf("wider integer\n"); }
void wide(float x) { printf("float\n"); }
void shape(float x) { printf("scalar\n"); }
void shape(float3 x) { printf("vector\n"); }
void shape(float3x3 x) { printf("matrix\n"); }
void thing(IThing x) { printf("interface\n"); }
void thing(Thing x) { printf("concrete\n"); }
void generic<T>(T x) { printf("generic\n"); }
void generic(int x) { printf("plain\n"); }
void maybe(Optional<int> x) { printf("optional\n"); }
void maybe(int x) { printf("value\n"); }
void count(int a) { printf("one\n"); }
void count(int a, int b, int c = 3) { printf("more %d\n", b + c); }
void walk(Meters m) { printf("%.1f m\n", m.value); }

void main()
{
    number(1u);
    number(1);
    number(1ll);
    number(1.0);
    number(1.0l);
    number(true);
    wide(1);
    shape(1);
    shape(int3(1));
    thing(Thing());
    thing(Other());
    generic(1);
    generic(1u);
    maybe(1);
    maybe(none);
    count(1);
    count(1, 2);
    walk(2.5);
}
