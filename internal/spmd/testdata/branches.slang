// Uniform branches inside divergent ones and the reverse, with exits from both.
uint choose(uint x, uint salt)
{
    uint r = 1;
    if (x % 3 == 0)
    {
        if (salt > 2) r = 5; else return 77;
        if (x % 2 == 0) return r + x;
        r += salt;
    }
    else if (salt == 3)
    {
        if (x > 30) return salt;
        r = x > 10 && x % 5 != 0 ? 8 : salt;
    }
    switch (x % 7)
    {
    case 0: r *= 2;
    case 1: case 5: r += 100; break;
    case 2: if (salt == 3) break; r = 0; break;
    case 3: return r + 1000;
    default: r ^= x;
    }
    switch (salt)
    {
    case 3: if (x & 4) break; r += 9;
    case 4: r *= 3; break;
    default: return 0;
    }
    return r;
}

uint run(uint x, uint salt)
{
    if (x >= 33 + salt) return 1;
    // Neither division may trap for a lane that is off.
    let quotient = x != 0 ? 1000 / x : 0;
    let never = x > 100 ? 1000 / (salt - 3) : 0;
    return choose(x, salt) + choose(x, salt - 1) * 7 + quotient + never;
}
