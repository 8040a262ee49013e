#language slang 2026

// Slang 2026: parentheses build tuples, and 'dyn' marks interfaces for dynamic dispatch.
module version_2026;
dyn interface IVoice { int pitch(); }
struct Bass : IVoice { int pitch() { return 80; } }
struct Tenor : IVoice { int shift; int pitch() { return 130 + shift; } }
Tuple<int, int> bounds(int a, int b) { return (min(a, b), max(a, b)); }

void main()
{
    let range = bounds(9, 4);
    let nested = (1, (2.5, true));
    printf("%d %d %.1f %d\n", range._0, range._1, nested._1._0, countof(nested));
    int total = 0;
    for (int i = 0, j = 3; i < j; i++, j--) { total += (j); }
    printf("%d\n", total);
    for (int i = 0; i < 2; i++)
    {
        dyn IVoice voice = Bass();
        if (i == 1) { voice = Tenor(5); }
        printf("%d\n", voice.pitch());
    }
}
