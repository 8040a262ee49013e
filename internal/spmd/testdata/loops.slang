// Values that leave loops at different times, and exits through several levels.
uint collatz(uint n)
{
    uint steps = 0;
    for (; n > 1; steps++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return steps;
}

uint nested(uint x, uint salt)
{
    uint sum = 0, last = 0;
    outer: for (uint i = 0; i < 6 + salt; i++)
    {
        if ((x + i) % 5 == 0) continue;
        for (uint j = 0; j < 9; j++)
        {
            last = i * 16 + j;
            if (j == x % 11) break;
            if (i * j == x) break outer;
            if (i + j == 11 + x % 4) return sum * 1000 + last;
            if (j == salt) continue;
            if (i == 7) break;
            sum += j;
        }
        sum += 100;
    }
    return sum + last * 65536;
}

// A uniform exit must not leave behind the lanes that wait for the next round.
uint waiting(uint x, uint salt)
{
    uint i = 0;
    while (true)
    {
        i++;
        if (i < x % 6) continue;
        if (salt == 3) break;
        i += 50;
    }
    return i;
}

uint scramble(uint x) { for (int i = 0; i < 2; i++) x = (x ^ x >> 7) * 31 + (x ^ x << 3) * 17 + (x | x >> 2) * 5; return x; }

// Arms that do much on their way out.
uint searching(uint x, uint salt)
{
    uint found = 0;
    for (uint row = 0; row < 3; row++)
    {
        for (uint i = 0; i < 12; i++)
        {
            let tried = i * x + row;
            if (tried % 11 == 7) { found += scramble(tried + i); break; }
            if (tried % 37 == salt + 20) return scramble(found) + i;
            if (tried % 13 == 5)
            {
                found ^= scramble(i);
                if (found % 2 == 0) continue;
                break;
            }
        }
    }
    return found;
}

// Exits that carry mostly the same values.
uint manyBreaks(uint x)
{
    uint a = x, b = 1, c = 2;
    for (uint i = 0; i < 9; i++)
    {
        if ((a + i) % 23 == 0) break;
        b += a;
        if (x % 2 == 0)
        {
            let old = c;
            c += b;
            if (c % 11 == 0) break;
            c = old;
        }
        if (b % 17 == 0) break;
        a += 3;
        if ((a ^ c) % 19 == 0) break;
        c += i;
    }
    return a + 100 * b + 10000 * c;
}

uint run(uint x, uint salt)
{
    uint count = 0;
    if (x % 4 != 1) do count += 2; while (count < x);
    if (x > 1000) while (salt == 3) {}
    return collatz(x) + 3 * nested(x, salt) + 7 * waiting(x, salt) + count + manyBreaks(x) + searching(x, salt);
}
