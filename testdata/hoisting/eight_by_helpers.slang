// Each list is made from the one before by a helper, some through spans and closures. Two are alive at a time.
import std;

static const int size = 25000;

List<float> ramp()
{
    List<float> made;
    made.resize(size);
    for (int i = 0; i < size; i++) made[i] = float(i % 10);
    return made;
}

List<float> fromList(List<float> source)
{
    List<float> made;
    made.resize(source.count);
    for (int i = 0; i < size; i++) made[i] = source[i] + 1;
    return made;
}

List<float> fromSpan(Span<float> source)
{
    List<float> made;
    made.resize(source.count);
    for (int i = 0; i < size; i++) made[i] = source[i] * 2;
    return made;
}

List<float> fromFunction<F : IFunc<float, int>>(F source)
{
    List<float> made;
    made.resize(size);
    for (int i = 0; i < size; i++) made[i] = source(i) - 1;
    return made;
}

void main()
{
    let a = ramp();
    let b = fromList(a);
    let c = fromSpan(b.span());
    let readC = [&](int i) => c[i];
    let d = fromFunction(readC);
    let viewD = d.span();
    let tailD = viewD.slice(0, size);
    let e = fromSpan(tailD);
    let readE = [&](int i) => e[i];
    let again = readE;
    let nested = [&](int i) => again(i) + readE(i);
    let f = fromFunction(nested);
    let g = fromList(fromList(fromList(f)));
    let viewG = g.span();
    let h = fromFunction([&](int i) => viewG[i]);
    printf("%g %g\n", h[3], h[size - 1]);
}
