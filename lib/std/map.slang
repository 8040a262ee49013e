/// A key and its value, as `for ... in` lends them from a Map.
public struct MapEntry<K, V>
{
    internal K storedKey;
    public V value;

    internal __init(__consuming K newKey, __consuming V newValue)
    {
        storedKey = __move(newKey);
        value = __move(newValue);
    }

    /// The key, in place and read-only.
    public property K key { [constref] ref { return storedKey; } }
}

/// A hash table that owns its keys and values. Its entries are in the order in which they were added,
/// except that removing one puts the last in its place. They are copied first to last and destroyed
/// last to first, each value before its key.
public struct Map<K : IHashable, V> : __IKeyed
{
    private HashIndex index;
    private List<MapEntry<K, V>> entries;

    /// Makes an empty map, which allocates nothing.
    public __init() {}

    public __copy(This other)
    {
        index = other.index;
        entries = other.entries;
    }

    // The map is empty before its entries are destroyed, so their `__deinit`s may use it, even to add more.
    __deinit()
    {
        while (count > 0)
        {
            index = HashIndex();
            exchange(entries, List<MapEntry<K, V>>());
        }
    }

    /// The number of entries.
    public property int64_t count { get { return entries.count; } }
    public property bool isEmpty { get { return entries.count == 0; } }
    public property List<MapEntry<K, V>> __entries { ref { return entries; } }

    public bool contains(K key) { return find(key, HashProbe(key.hash())).exists; }

    /// Returns a copy of the key's value, or none.
    public Optional<V> get(K key)
    {
        let slot = find(key, HashProbe(key.hash()));
        if (!slot.exists) return none;
        return entries.data[slot.position].value;
    }

    /// The key's value, in place. Assigning adds a key that is missing; any other use of one stops the program.
    public __subscript(K key) -> V
    {
        ref
        {
            let slot = find(key, HashProbe(key.hash()));
            if (!slot.exists) __trap("the key is not in the map");
            return entries.data[slot.position].value;
        }
        set(__consuming V value)
        {
            let probe = HashProbe(key.hash());
            let slot = find(key, probe);
            if (slot.exists) exchange(entries.data[slot.position].value, __move(value));
            else add(probe, key, __move(value));
        }
    }

    /// The key's value, in place, after adding the key with `initial` if it is missing: `counts[word, 0]++`.
    public __subscript(K key, V initial) -> V
    {
        // A `ref` accessor alone would take an immutable map too.
        [mutating]
        get
        {
            let position = positionOrAdded(key, initial);
            return entries.data[position].value;
        }
        [mutating]
        ref
        {
            let position = positionOrAdded(key, initial);
            return entries.data[position].value;
        }
    }

    /// Gives `key` a value, and returns whether the key is new. If not, the map keeps the key that it has.
    [mutating]
    public bool insert(__consuming K key, __consuming V value)
    {
        let probe = HashProbe(key.hash());
        let slot = find(key, probe);
        if (slot.exists) exchange(entries.data[slot.position].value, __move(value));
        else add(probe, __move(key), __move(value));
        return !slot.exists;
    }

    /// Takes out the key's entry and returns its value, or none.
    [mutating]
    public Optional<V> remove(K key)
    {
        let probe = HashProbe(key.hash());
        let slot = find(key, probe);
        if (!slot.exists) return none;
        let position = slot.position;
        index.remove(probe, slot);
        if (position != count - 1) index.renumber(probeOf(count - 1), count - 1, position);
        var removed = entries.swapRemove(position);
        return __move(removed.value);
    }

    /// Destroys all entries, and keeps their storage for new ones.
    [mutating]
    public void clear()
    {
        index.clear();
        var doomed = exchange(entries, List<MapEntry<K, V>>());
        doomed.clear();
        if (entries.capacity == 0) entries = __move(doomed);
    }

    /// Makes room for `total` entries in all.
    [mutating]
    public void reserve(int64_t total)
    {
        if (total > index.capacity) rebuildIndex(total);
        entries.reserve(total);
    }

    [ForceInline]
    private HashSlot find(K key, HashProbe probe)
    {
        let first = entries.data;
        return index.find(probe, [&](int64_t position) => first[position].storedKey.equals(key));
    }

    private HashProbe probeOf(int64_t position) { return HashProbe(entries.data[position].storedKey.hash()); }

    [mutating]
    private int64_t positionOrAdded(K key, V initial)
    {
        let probe = HashProbe(key.hash());
        let slot = find(key, probe);
        if (slot.exists) return slot.position;
        add(probe, key, initial);
        return count - 1;
    }

    [mutating]
    private void add(HashProbe probe, __consuming K key, __consuming V value)
    {
        if (count == index.capacity) rebuildIndex(count + 1);
        index.add(probe, count);
        entries.push(MapEntry<K, V>(__move(key), __move(value)));
    }

    [mutating] [noinline]
    private void rebuildIndex(int64_t total)
    {
        index.reset(total);
        for (int64_t i = 0; i < count; i++) index.add(probeOf(i), i);
    }
}

public extension<K : IHashable, V> Map<K, V>
{
    /// Returns copies of the keys, in the map's order.
    public List<K> keys()
    {
        List<K> all;
        all.reserve(count);
        for (let entry in entries) all.push(entry.storedKey);
        return all;
    }

    /// Returns copies of the values, in the map's order.
    public List<V> values()
    {
        List<V> all;
        all.reserve(count);
        for (let entry in entries) all.push(entry.value);
        return all;
    }
}
