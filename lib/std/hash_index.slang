// The table by which a Map finds its entries, which it keeps in a list. It knows nothing of their type.
//
// It is open-addressed by groups of seven slots. One word holds a byte of the hash for each slot, so a
// probe tests a whole group with no branch, and rarely reads an entry that it does not want. A group counts
// the entries that found it full and went on. A probe stops where none did, so removal leaves no tombstones.

internal struct HashGroup
{
    uint64_t tags = 0; // a byte for each slot, zero if it is empty
    uint positions[7] = {};
    uint passedBy = 0;

    private static const uint64_t lowBits = 0x0101010101010101ull;
    private static const uint64_t highBits = 0x0080808080808080ull;

    // A set of slots is the top bits of their bytes.
    uint64_t emptySlots() { return ~tags & highBits; }
    static int64_t firstOf(uint64_t slots) { return int64_t(__trailingZeros(slots) / 8); }

    /// Returns the slots that have `tag`, and now and then another full one.
    uint64_t slotsWith(uint64_t tag)
    {
        let differences = tags ^ tag * lowBits;
        return (differences - lowBits) & ~differences & highBits;
    }
}

/// A mixed hash, which gives a tag and an order in which to visit the groups.
internal struct HashProbe
{
    uint64_t bits;

    /// The hash's low byte, which is added to the group's number unmixed, so that consecutive keys lie in consecutive groups.
    uint64_t offset;

    __init(uint64_t hash)
    {
        bits = (hash >> 8 ^ hash >> 36) * 0x9E3779B97F4A7C15ull;
        offset = hash & 0xFF;
    }

    property uint64_t tag { get { return ((bits >> 25) + offset) & 0x7F | 0x80; } }
}

/// A slot of a group, or none if `group` is null.
internal struct HashSlot
{
    Ptr<HashGroup> group = nullptr;
    int64_t number = 0;

    property bool exists { get { return group != nullptr; } }

    /// Where its entry is in the list.
    property int64_t position { get { return group.positions[number]; } }
}

internal struct HashIndex
{
    private Ptr<HashGroup> groups = nullptr;
    private int64_t count = 0; // zero or a power of two
    private uint64_t shift = 0; // brings a probe's top bits down to a group's number

    private static const int64_t entriesPerGroup = 5;

    __init() {}

    __copy(This other)
    {
        groups = allocate<HashGroup>(other.count);
        count = other.count;
        shift = other.shift;
        relocate(groups, other.groups, count);
    }

    __deinit() { deallocate(groups); }

    /// How many entries fit.
    property int64_t capacity { get { return count * entriesPerGroup; } }

    /// Returns the slot of the entry, among those with the probe's hash, whose position passes `test`.
    [ForceInline]
    HashSlot find<F : IFunc<bool, int64_t>>(HashProbe probe, F test)
    {
        for (int64_t step = 0; step < count; step++)
        {
            let group = groupAt(probe, step);
            for (var slots = group.slotsWith(probe.tag); slots != 0; slots &= slots - 1)
            {
                let slot = HashSlot(group, HashGroup.firstOf(slots));
                if (test(slot.position)) return slot;
            }
            if (group.passedBy == 0) break;
        }
        return HashSlot();
    }

    /// Records one more entry, for which there must be room.
    [mutating]
    void add(HashProbe probe, int64_t position)
    {
        var group = groupAt(probe, 0);
        for (int64_t step = 1; group.emptySlots() == 0; group = groupAt(probe, step++)) group.passedBy++;
        let number = HashGroup.firstOf(group.emptySlots());
        group.tags |= probe.tag << number * 8;
        group.positions[number] = uint(position);
    }

    /// Empties the slot that `find` gave for `probe`.
    [mutating]
    void remove(HashProbe probe, HashSlot slot)
    {
        for (int64_t step = 0; groupAt(probe, step) != slot.group; step++) groupAt(probe, step).passedBy--;
        slot.group.tags &= ~(0xFFull << slot.number * 8);
    }

    /// Records that the entry at `from` is now at `to`.
    [mutating]
    void renumber(HashProbe probe, int64_t from, int64_t to)
    {
        let slot = find(probe, (int64_t position) => position == from);
        if (!slot.exists) __trap("the hash of a key changed while it was in a map or set");
        slot.group.positions[slot.number] = uint(to);
    }

    [mutating]
    void clear()
    {
        for (int64_t i = 0; i < count; i++) groups[i] = HashGroup();
    }

    /// Forgets all entries, and makes room for `total`. The old table goes first, to keep peak memory low.
    [mutating]
    void reset(int64_t total)
    {
        if (total > uint.maxValue) __trap("the number of elements is too large");
        for (count = 1, shift = 64; capacity < total; shift--) count *= 2;
        deallocate(groups);
        groups = allocate<HashGroup>(count);
        clear();
    }

    /// The stride is odd, so `count` steps visit every group.
    private Ptr<HashGroup> groupAt(HashProbe probe, int64_t step)
    {
        return groups + (int64_t((probe.bits >> shift) + probe.offset) + step * int64_t(probe.tag * 2 + 1) & count - 1);
    }
}
