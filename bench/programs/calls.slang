// Calls of the C library: of scalars, of a struct by value, variadic, through a pointer, with a callback, and of a builtin.
__extern_cpp struct ldiv_t { int64_t quot; int64_t rem; }
__extern_cpp int rand_r(uint* seed);
__extern_cpp ldiv_t ldiv(int64_t a, int64_t b);
__extern_cpp int snprintf(int8_t* buffer, size_t size, NativeString format, ...);
__extern_cpp void* memcpy(void* to, ConstPtr<void> from, size_t size);
__extern_cpp void qsort(void* base, size_t count, size_t size, functype(ConstPtr<void>, ConstPtr<void>) -> int compare);
__extern_cpp int ffs(int x);
__extern_cpp int toascii(int x);

int ascending(ConstPtr<void> a, ConstPtr<void> b) { return *ConstPtr<int>(a) - *ConstPtr<int>(b); }

static int numbers[200000];

void main(int argc)
{
    uint seed = 1;
    int64_t total = 0;
    functype(int) -> int chosen = argc > 1 ? ffs : toascii;
    for (int i = 0; i < 20000000; i++)
    {
        let x = rand_r(&seed);
        let parts = ldiv(x, 7);
        uint copy;
        memcpy(&copy, &x, sizeof(uint));
        total += parts.quot + parts.rem + chosen(x) + copy;
    }
    int8_t text[32];
    for (int i = 0; i < 300000; i++) total += snprintf(text, sizeof(text), "%d %s", i, "items");
    for (int i = 0; i < 200000; i++) numbers[i] = rand_r(&seed);
    qsort(numbers, 200000, sizeof(int), ascending);
    printf("%lld %d\n", total, numbers[100000]);
}
