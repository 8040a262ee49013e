// Lambdas that disagree with themselves, change captures, or do not fit a function type.

[__NonCopyableType] struct Unique { int n; }
void plain(functype(int) -> int f) {}
void changing(functype(inout int) -> void f) {}
void callable(IFunc<int, int> f) {}
void byValue(int x) {}

void use(int n, Unique unique)
{
    let mixed = (int x) =>
    {
        if (x > 0) { return 1; }
        return 2.5; // error: E30111
    };
    let writes = (int x) => { n = x; }; // error: E30011
    let captures = () => unique.n; // error: E30112
    plain((int x) => x + n); // error: E30019 captures
    plain((float x) => 1); // error: E30019
    changing(byValue); // error: E30019
    callable((int x, int y) => x); // error: E30019
    while (n > 0)
    {
        let escapes = () => { break; }; // error: E30003
    }
}
