// Optional and Conditional values, and 'if (let ...)'.

Optional<int> halve(int x)
{
    if (x % 2 != 0) { return none; }
    return x / 2;
}

Optional<U> map<T, U>(Optional<T> maybe, functype(T) -> U f)
{
    if (let value = maybe) { return f(value); }
    return none;
}

struct Cache
{
    Optional<int> stored;
    [mutating] int get(int fallback)
    {
        if (stored == none) { stored = fallback; }
        return stored.value;
    }
}

struct Vertex<bool hasColor>
{
    float position;
    Conditional<float3, hasColor> color;
    float brightness()
    {
        if (let c = color.get()) { return c.x + c.y + c.z; }
        return -1;
    }
}

Optional<T> wrap<T>(T x) { return x; }

int depth(Optional<Optional<int>> nested)
{
    if (let inner = nested) { return inner.hasValue ? 2 : 1; }
    return 0;
}

extension<T> Optional<T> { T orElse(T fallback) { return hasValue ? value : fallback; } }

void main()
{
    for (int x = 3; x <= 6; x++)
    {
        if (let once = halve(x))
        {
            if (let again = halve(once)) { printf("%d twice %d\n", x, again); }
            else { printf("%d once %d\n", x, once); }
        }
        else { printf("%d never\n", x); }
    }
    printf("%.1f\n", map(halve(6), (int x) => float(x) / 2).value);
    printf("%d %d\n", int(halve(1) != none), int(none == halve(1)));
    Cache cache = { none };
    printf("%d %d\n", cache.get(4), cache.get(5));
    printf("%d %d %d\n", depth(none), depth(wrap(halve(1))), depth(halve(2)));
    Optional<int> slots[3] = { halve(2), halve(1), halve(8) };
    printf("%d %d\n", int(slots[1].hasValue), slots[2].value);
    Vertex<true> lit;
    Vertex<false> dark;
    lit.position = dark.position = 0;
    lit.color = float3(1, 2, 3);
    dark.color = float3(1, 2, 3);
    printf("%.0f %.0f\n", lit.brightness(), dark.brightness());
    printf("%d %d\n", sizeof(Vertex<true>), sizeof(Vertex<false>));
    printf("%d %d\n", halve(4).orElse(-1), halve(5).orElse(-1));
}
