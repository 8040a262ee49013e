// The remainder of floats is exact, with both zeros, infinities and quotients of any size.
static const uint samples[14] = {
    0, 0x80000000, 1, 0x00800000, 0x3f800000, 0xbf800001, 0x3dcccccd, 0x40400000, 0x4b7fffff, 0x4cffffff, 0xcd800001, 0x7f7fffff, 0x7f800000, 0x7fc00000,
};

uint bitsOf(float x) { return isnan(x) ? 1 : asuint(x); }

uint run(uint x, uint salt)
{
    uint digest = bitsOf(half(x * 1.7) % half(salt));
    for (int i = 0; i < 14; i++)
        digest = digest * 31 + bitsOf(asfloat(samples[x % 14] + x / 14) % asfloat(samples[i]));
    return digest;
}
