import std;

/// Many keys share each hash, so that runs of full slots grow long and wrap around.
struct Crowded : IHashable
{
    int id;
    uint64_t hash() { return id % 7; }
    bool equals(Crowded other) { return id == other.id; }
}

void require(bool condition) { if (!condition) abort("the map differs from its model"); }

/// Does the same random things to a map and to a list with a place for each key.
void compare<K : IHashable, F : IFunc<K, int>>(uint64_t seed, int keys, F keyOf)
{
    var random = Random(seed);
    Map<K, Box<int>> map;
    List<Optional<int>> model;
    model.resize(keys);
    int64_t count = 0;
    for (int step = 0; step < 3000; step++)
    {
        let id = random.nextInt(keys);
        let before = exchange(model[id], none);
        require(map.contains(keyOf(id)) == before.hasValue);
        if (before.hasValue) count--;
        // Adding and removing take turns to prevail.
        if (random.nextInt(4) < (step / 500 % 2 == 0 ? 3 : 1))
        {
            require(map.insert(keyOf(id), Box<int>(step)) != before.hasValue);
            model[id] = step;
            count++;
        }
        else if (let removed = map.remove(keyOf(id)))
            require(removed.value == before.value);
        require(map.count == count);
        if (step % 700 != 0) continue;
        let copy = map;
        map = copy;
    }
    for (int id = 0; id < keys; id++)
        if (let value = model[id]) require(map[keyOf(id)].value == value);
    for (let entry in map) require(map[entry.key].value == entry.value.value);
    printf("%d keys agree\n", keys);
}

void main()
{
    compare<int>(1, 5, (int id) => id);
    compare<int64_t>(2, 400, (int id) => int64_t(id) << 40);
    compare<String>(3, 200, (int id) => "k".repeat(id % 30) + String(id));
    compare<Crowded>(4, 60, (int id) => Crowded(id));
}
