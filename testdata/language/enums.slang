// Enums: tags, scoping, flags, conversions and use in generics.

enum Color { Red, Green = 5, Blue, Last = Blue }
enum class Level : uint8_t { Low = 1, High = 1 << 7 }
enum Big : int64_t { Far = -(1ll << 40), Next }
[UnscopedEnum]
enum Side { Left, Right }
[Flags]
enum Permission { Read, Write, Execute }

struct Lamp
{
    enum State { Off, On }
    State state = State.On;
}

extension Color
{
    property bool isWarm { get { return this == Color.Red; } }
    [mutating] void cool() { this = Color.Blue; }
}

int score(Color color)
{
    switch (color)
    {
    case Color.Red:
        return 1;
    case Color::Green:
        return 2;
    default:
        return 3;
    }
}

bool same<E : __EnumType>(E a, E b) { return a == b; }

void main()
{
    printf("%d %d %d\n", int(Color.Red), int(Color.Blue), (int)Color.Last);
    printf("%d %d %lld\n", sizeof(Level), int(Level.High), int64_t(Big.Next));
    printf("%d %d\n", int(Right), int(Side.Left));
    printf("%d %d %d\n", score(Color(0)), score((Color)5), score(Color.Last));
    var granted = Permission.Read | Permission.Execute;
    printf("%d %d\n", int(granted), int((granted & Permission.Write) == Permission.Write));
    granted |= Permission.Write;
    granted &= ~Permission.Read;
    printf("%d\n", int(granted));
    Color color = Color.Red;
    printf("%d\n", int(color.isWarm));
    color.cool();
    printf("%d %d\n", int(same(color, Color.Last)), int(Color.Green < color));
    Lamp lamp = {};
    int perColor[int(Color.Last) + 1] = {};
    printf("%d %d\n", int(lamp.state == Lamp.State.On), perColor.getCount());
}
