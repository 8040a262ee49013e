// A format that is known only at run time prints what C's printf would.

void print<each T>(String format, expand each T args) { printf(format, expand each args); }

void main()
{
    print("plain, 100%%\n");
    print("[%d] [%5d] [%-5d] [%05d] [%+d]\n", -1, 42, 42, 42, 42);
    print("[%u] [%x] [%#X] [%o] [%lld] [%llu]\n", -1, int8_t(-1), 255, 8, int64_t.minValue, uint64_t.maxValue);
    print("[%f] [%.2f] [%10.3e] [%g] [%d]\n", 1.5, 2.345l, 12345.678, 0.5h, true);
    print("[%*d] [%*d] [%.*f] [%.*f]\n", 4, 1, -4, 2, 1, 0.75, -1, 0.75);
    NativeString native = "native";
    print("[%s] [%8s] [%-8s] [%.3s] [%c] [%3c]\n", "owned", native, "left", native, 65, 66);
}
