void positive<let N : int>() { static_assert(N > 0, "N must be positive"); } // error: E41400 N must be positive
int divide<let N : int>(int x) { return x / N; } // error: E30002 division by zero
void dynamic(bool b) { static_assert(b, "unknown"); } // error: E41402

void main()
{
    positive<0>();
    divide<0>(1);
    bit_cast<double>(1); // error: E41202 of 4 bytes
}
