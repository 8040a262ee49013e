// Types nested in generics see the outer arguments, whether or not they are spelled out.

struct Table<K, V>
{
    struct Entry { K key; V value; }
    struct Tagged<U>
    {
        Entry entry;
        U tag;
        Tagged<W> retag<W>(W other) { return { entry, other }; }
    }
    enum State { Empty, Full = 4 }
    typealias Row = Entry[2];
    static const int width = sizeof(K) + sizeof(V);

    Row row;
    Tagged<U> tagged<U>(int i, U tag) { return { row[i], tag }; }
    Table<V, K> flipped()
    {
        Table<V, K> result;
        for (int i = 0; i < 2; i++) { result.row[i] = { row[i].value, row[i].key }; }
        return result;
    }
    static State state(bool full) { return full ? State.Full : State.Empty; }
}

struct Counter<T>
{
    static int uses = 0;
    static int next() { return ++uses; }
}

struct Pair<A, B = A> { A first; B second; }
typealias Keyed<V> = Table<int, V>.Entry;
V valueOf<V>(Keyed<V> entry) { return entry.value; }
K keyOf<K, V>(Table<K, V>.Entry entry) { return entry.key; }

void main()
{
    Table<int, double> table = { { { 1, 1.5 }, { 2, 2.5 } } };
    let tagged = table.tagged(1, true).retag(int2(7, 8));
    printf("%d %.1f %d\n", tagged.entry.key, tagged.entry.value, tagged.tag.y);
    printf("%.1f %d\n", table.flipped().row[0].key, table.flipped().flipped().row[1].key);
    printf("%d %d\n", Table<int, double>.width, Table<uint8_t, int16_t>::width);
    printf("%d\n", int(Table<int, int>.state(true)));
    printf("%.1f %d\n", valueOf(table.row[0]), keyOf(table.row[1]));
    Counter<int>.next();
    Counter<int>.next();
    printf("%d %d\n", Counter<int>.next(), Counter<float>.next());
    Pair<Pair<int>, Pair<float, Pair<int>>> deep = { { 1, 2 }, { 3.0, { 4, 5 } } };
    printf("%d %d\n", deep.first.second, deep.second.second.second);
}
