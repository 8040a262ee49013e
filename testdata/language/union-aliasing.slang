// A member of a union sees what is stored in another, however the C compiler is led to each.
__extern_cpp union Bits { float real; int whole; int16_t halves[2]; }

[noinline] int direct(Bits* a, Bits* b) { a.whole = 1; b.real = 2; return a.whole; }
[noinline] int apart(int* whole, float* real) { *whole = 1; *real = 4; return *whole; }
[noinline] int part(Bits* a, int* whole, int i) { a.halves[i] = 1; *whole = 0x20002; return a.halves[i]; }

void main(int argc)
{
    Bits bits;
    printf("%x %x %d\n", direct(&bits, &bits), apart(&bits.whole, &bits.real), part(&bits, &bits.whole, argc));
}
