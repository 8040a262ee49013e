/// A source of pseudo-random numbers, unfit for secrets. A seed gives the same numbers on every target.
/// It is Blackman and Vigna's xoshiro256**, seeded by SplitMix64.
public struct Random
{
    private uint64_t state[4];

    /// Takes a seed that differs from run to run.
    public __init() { this = Random(entropy()); }

    public __init(uint64_t seed)
    {
        for (int i = 0; i < 4; i++)
        {
            var z = seed += 0x9E3779B97F4A7C15ull;
            z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ull;
            z = (z ^ z >> 27) * 0x94D049BB133111EBull;
            state[i] = z ^ z >> 31;
        }
    }

    /// Returns 64 random bits.
    [mutating]
    public uint64_t next()
    {
        let result = rotateLeft(state[1] * 5, 7) * 9;
        let shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = rotateLeft(state[3], 45);
        return result;
    }

    /// Returns an integer from `low` up to, but without, `high`, each as likely. An empty range stops the program.
    [mutating]
    public T nextInt<T : __BuiltinIntegerType>(T low, T high)
    {
        if (low >= high) __trap("the range is empty");
        let size = uint64_t(high) - uint64_t(low);
        // Dropping the lowest 2^64 mod size values leaves a multiple of size.
        var bits = next();
        while (bits < size && bits < (0 - size) % size) bits = next();
        return T(uint64_t(low) + bits % size);
    }

    [mutating]
    public T nextInt<T : __BuiltinIntegerType>(T high) { return nextInt(T(0), high); }

    /// These two return a number from 0 up to, but without, 1.
    [mutating] public double nextDouble() { return double(next() >> 11) / double(1ull << 53); }
    [mutating] public float nextFloat() { return float(next() >> 40) / float(1 << 24); }

    [mutating] public bool nextBool() { return next() >> 63 != 0; }

    /// Puts the elements in a random order, each as likely.
    [mutating]
    public void shuffle<T>(MutableSpan<T> elements)
    {
        for (var i = elements.count - 1; i > 0; i--) swap(elements.data[i], elements.data[nextInt(i + 1)]);
    }

    private static uint64_t rotateLeft(uint64_t x, uint64_t count) { return x << count | x >> (64 - count); }
}

__intrinsic_op(entropy) internal uint64_t entropy();
