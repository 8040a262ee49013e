// Parameter directions, defaults, prototypes, recursion and static locals.

bool isEven(int n);
bool isOdd(int n) { return n != 0 && isEven(n - 1); }
bool isEven(int n) { return n == 0 || isOdd(n - 1); }
func power(base : int, exponent : int = 2) -> int { return exponent == 0 ? 1 : base * power(base, exponent - 1); }
T gcd<T : __BuiltinIntegerType>(T a, T b) { return b == T(0) ? a : gcd(b, a % b); }

int ticket()
{
    static int next = 100;
    return next++;
}

int stamped(int id = ticket()) { return id; }

void directions(in int a, out int b, inout int c, in out int d)
{
    a++;
    b = a;
    c += a;
    d *= a;
}

struct Big { int cells[64]; }
int peek(__constref Big big) { return big.cells[63]; }
void poke(__ref Big big) { big.cells[63] = 9; }

void hanoi(int disks, inout int moves)
{
    if (disks == 0) { return; }
    hanoi(disks - 1, moves);
    moves++;
    return hanoi(disks - 1, moves);
}

void main()
{
    printf("%d %d\n", int(isEven(10)), int(isOdd(10)));
    printf("%d %d %lld\n", power(5), power(2, 10), gcd(84ll, 36ll));
    printf("%d %d %d\n", stamped(), stamped(7), stamped());
    int a = 1, b, c = 10, d = 10;
    directions(a, b, c, d);
    printf("%d %d %d %d\n", a, b, c, d);
    Big big = {};
    poke(big);
    int moves = 0;
    hanoi(10, moves);
    printf("%d %d %d\n", peek(big), moves, declaredLater());
}

[ForceInline]
int declaredLater() { return 3; }
