// Accessors run once for each read and write, however the property or subscript is used.

struct Probe
{
    int2 stored;
    property int2 value
    {
        get { printf("get "); return stored; }
        set { printf("set "); stored = newValue; }
    }
}

struct Ring<T, int N>
{
    T items[N];
    __subscript(int i) -> T { get { return items[i % N]; } set { items[i % N] = newValue; } }
    __subscript(int2 at) -> T { get { return this[at.x + at.y]; } }
    property T first { get { return this[0]; } set { this[0] = newValue; } }
}

static int volume = 0;

struct Mixer
{
    property int level { get { return volume; } [nonmutating] set { volume = newValue; } }
}

struct Point { int x; [mutating] void move(int by) { x += by; } }

int index(int i)
{
    printf("index ");
    return i;
}

void twice(inout int2 v) { v *= 2; }
void assign(out int2 v) { v = int2(5, 6); }

void main()
{
    Probe probes[2] = {};
    probes[0].value = int2(1, 2);
    printf("%d\n", probes[0].stored.y);
    probes[0].value += 1;
    printf("%d\n", probes[0].stored.y);
    probes[index(0)].value.y++;
    printf("%d\n", probes[0].stored.y);
    twice(probes[0].value);
    printf("%d\n", probes[0].stored.y);
    assign(probes[1].value);
    printf("%d\n", probes[1].stored.y);
    Ring<Ring<Point, 2>, 3> rings = {};
    rings[4][3].x = 7;
    rings[index(1)][1].move(3);
    rings.first.first.move(-1);
    printf("%d %d\n", rings[int2(0, 1)].items[1].x, rings[3][2].x);
    let mixer = Mixer();
    mixer.level = 4;
    mixer.level *= 3;
    printf("%d\n", volume);
}
