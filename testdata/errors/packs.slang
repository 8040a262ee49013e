// Packs that are expanded, queried or constrained wrongly.

void notLast<each T, U>() {} // error: E30522
void output<each T>(out expand each T items) {} // error: E30107

void expansions<each T>(int n, expand each T items)
{
    let a = each items; // error: E30104
    expand printf("%d", each n); // error: E30103
    expand printf("%d", n); // error: E30105
    let b = __first(n); // error: E30410
    let c = __first(items); // error: E30412
    let d = __last(makeTuple()); // error: E30411
}

void notPack<T>() where nonempty(T) {} // error: E30413
void optionally<each T>() where optional nonempty(T) {} // error: E30415
void countNotPack<T>() where countof(T) == 1 {} // error: E30430
void countNotInteger<each T>() where countof(T) == 1.5 {} // error: E30432
void countOptionally<each T>() where optional countof(T) == 1 {} // error: E30434

struct Outer<each T>
{
    void some<U>() where nonempty(T) {} // error: E30416
    void two<U>() where countof(T) == 2 {} // error: E30431
}

struct Zip<each A, each B> {}
void some<each T>(T items) where nonempty(T) {}
void two<each T>(T items) where countof(T) == 2 {}
void zip<each A, each B>(expand each A a, expand each B b) {}
void forwards<each T>(T items) { two<T>(items); } // error: E30435

void use()
{
    some(); // error: E30414
    two(1, 2, 3); // error: E30433
    Zip<int, int, int> uneven; // error: E30075
    zip(1, 2, 3); // error: E30438
}
