// Properties, subscripts, swizzles and bit fields write back, however they nest.
struct Inner { int2 cell; property int2 q { get { printf("get q\n"); return cell; } set { printf("set q\n"); cell = newValue; } } }
struct Outer
{
    Inner held;
    property Inner p { get { printf("get p\n"); return held; } set { printf("set p\n"); held = newValue; } }
    __subscript(int i) -> int { get { return held.cell[i]; } set { held.cell[i] = newValue; } }
}
struct Flags { uint low : 3; int middle : 5; uint64_t high : 40; int whole; uint8_t last : 2; int gap : 0; }

int index() { printf("index\n"); return 1; }
void twice(inout int x) { x *= 2; }
void give(out int2 x) { x = int2(7, 8); }

void main()
{
    Outer a;
    a.p.q.x += 3;
    a[index()] += 4;
    twice(a[0]);
    printf("%d %d\n", a[0], a[1]++);

    int4 v = int4(1, 2, 3, 4);
    v.wx = v.xw;
    v.yz[1] += 10;
    printf("%d %d %d %d\n", v.x, v.y, v.z, v.w);
    give(v.zx);
    int2x2 m = int2x2(1, 2, 3, 4);
    m._m00_m11 = v.xz;
    m[1].x--;
    printf("%d %d %d %d\n", m[0][0], m[0][1], m[1][0], m[1][1]);

    Flags flags;
    flags.low = 9;
    flags.middle = -3;
    flags.high = 0xFFFFFFFFFFull;
    flags.gap = 1;
    flags.last += uint8_t(flags.gap + 1);
    twice(flags.middle);
    printf("%d %d %llx %d\n", flags.low, flags.middle, flags.high, int(flags.last));
}
