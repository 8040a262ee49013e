// Inserts, finds and removes random keys in a generic open-addressing hash table.

import std;

interface IKey
{
    uint64_t hash();
    bool matches(This other);
}

extension uint64_t : IKey
{
    uint64_t hash()
    {
        let mixed = (this ^ this >> 32) * 0x9E3779B97F4A7C15ull;
        return mixed ^ mixed >> 29;
    }

    bool matches(uint64_t other) { return this == other; }
}

struct Slot<K, V>
{
    K key;
    V value;
    bool isFull = false;
}

/// A table with linear probing, kept at most half full.
struct Table<K : IKey, V>
{
    List<Slot<K, V>> slots;
    int64_t count = 0;

    __init() { slots.resize(16); }

    int64_t home(K key) { return int64_t(key.hash()) & (slots.count - 1); }

    /// Returns the slot that holds `key`, or the empty one where it belongs.
    int64_t probe(K key)
    {
        var i = home(key);
        while (slots[i].isFull && !slots[i].key.matches(key)) i = (i + 1) & (slots.count - 1);
        return i;
    }

    Optional<V> find(K key)
    {
        __borrow slot = slots[probe(key)];
        if (slot.isFull) return slot.value;
        return none;
    }

    [mutating] void put(K key, V value)
    {
        if (count * 2 >= slots.count) grow();
        let i = probe(key);
        if (!slots[i].isFull) count++;
        slots[i] = Slot<K, V>(key, value, true);
    }

    /// Removes `key`, and closes the gap by moving later entries of its run back.
    [mutating] void remove(K key)
    {
        let mask = slots.count - 1;
        var gap = probe(key);
        if (!slots[gap].isFull) return;
        for (var i = (gap + 1) & mask; slots[i].isFull; i = (i + 1) & mask)
            if (((i - home(slots[i].key)) & mask) >= ((i - gap) & mask))
            {
                slots[gap] = slots[i];
                gap = i;
            }
        slots[gap].isFull = false;
        count--;
    }

    [mutating] void grow()
    {
        let old = exchange(slots, List<Slot<K, V>>());
        slots.resize(old.count * 2);
        for (let slot in old)
            if (slot.isFull) slots[probe(slot.key)] = slot;
    }
}

void main()
{
    uint64_t random = 88172645463325252ull;
    uint64_t sum = 0;
    int64_t entries = 0;
    for (int round = 0; round < 80; round++)
    {
        Table<uint64_t, uint> table;
        for (uint i = 0; i < 500000; i++)
        {
            random ^= random << 13;
            random ^= random >> 7;
            random ^= random << 17;
            let key = (random >> 8) % 50000;
            if ((random & 7) < 3)
                table.put(key, i);
            else if ((random & 7) == 3)
                table.remove(key);
            else if (let value = table.find(key))
                sum += value;
        }
        entries += table.count;
    }
    printf("%lld entries, sum %llu\n", entries, sum);
}
