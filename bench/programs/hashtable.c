// The C twin of hashtable.slang.

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { uint64_t key; uint32_t value; bool is_full; } Slot;
typedef struct { Slot *slots; size_t size, count; } Table;

static Slot *new_slots(size_t size) {
    Slot *slots = calloc(size, sizeof(Slot));
    if (!slots) abort();
    return slots;
}

static size_t home(const Table *table, uint64_t key) {
    uint64_t mixed = (key ^ key >> 32) * 0x9E3779B97F4A7C15u;
    return (mixed ^ mixed >> 29) & (table->size - 1);
}

static size_t probe(const Table *table, uint64_t key) {
    size_t i = home(table, key);
    while (table->slots[i].is_full && table->slots[i].key != key) i = (i + 1) & (table->size - 1);
    return i;
}

static const uint32_t *find(const Table *table, uint64_t key) {
    const Slot *slot = &table->slots[probe(table, key)];
    return slot->is_full ? &slot->value : NULL;
}

static void grow(Table *table) {
    Table old = *table;
    table->size *= 2;
    table->slots = new_slots(table->size);
    for (size_t i = 0; i < old.size; i++)
        if (old.slots[i].is_full) table->slots[probe(table, old.slots[i].key)] = old.slots[i];
    free(old.slots);
}

static void put(Table *table, uint64_t key, uint32_t value) {
    if (table->count * 2 >= table->size) grow(table);
    Slot *slot = &table->slots[probe(table, key)];
    if (!slot->is_full) table->count++;
    *slot = (Slot){key, value, true};
}

static void erase(Table *table, uint64_t key) {
    Slot *slots = table->slots;
    size_t mask = table->size - 1;
    size_t gap = probe(table, key);
    if (!slots[gap].is_full) return;
    for (size_t i = (gap + 1) & mask; slots[i].is_full; i = (i + 1) & mask)
        if (((i - home(table, slots[i].key)) & mask) >= ((i - gap) & mask)) {
            slots[gap] = slots[i];
            gap = i;
        }
    slots[gap].is_full = false;
    table->count--;
}

int main(void) {
    uint64_t random = 88172645463325252u, sum = 0;
    size_t entries = 0;
    for (int round = 0; round < 80; round++) {
        Table table = {new_slots(16), 16, 0};
        for (uint32_t i = 0; i < 500000; i++) {
            random ^= random << 13;
            random ^= random >> 7;
            random ^= random << 17;
            uint64_t key = (random >> 8) % 50000;
            if ((random & 7) < 3) {
                put(&table, key, i);
            } else if ((random & 7) == 3) {
                erase(&table, key);
            } else {
                const uint32_t *value = find(&table, key);
                if (value) sum += *value;
            }
        }
        entries += table.count;
        free(table.slots);
    }
    printf("%zu entries, sum %" PRIu64 "\n", entries, sum);
}
