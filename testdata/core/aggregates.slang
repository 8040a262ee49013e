// Tuples, arrays, Conditional, and their differentials.

int orZero(Optional<int> maybe) { return maybe.hasValue ? maybe.value : 0; }

T.Differential twice<T : IDifferentiable>(T.Differential d) { return T.dadd(T.dadd(T.dzero(), d), d); }

void main()
{
    let joined = concat(makeTuple(1, 2.5), makeTuple(true));
    printf("%d %g %d\n", joined._0, joined._1, int(joined._2));
    let pair = makeTuple(1, 2.0);
    printf("%d %d %d\n", int(pair == makeTuple(1, 2.0)), int(pair < makeTuple(1, 3.0)), int(pair < makeTuple(0, 3.0)));
    printf("%d %d\n", int(pair <= pair), int(pair > makeTuple(0, 9.0)));

    let sevens = makeArrayFromElement<int, 3>(7);
    printf("%d %d %d\n", sevens[0], sevens[2], sevens.getCount());
    printf("%d %d\n", float3(0).getCount(), float2x3(0).getCount());

    Conditional<int, true> present = 4;
    Conditional<int, false> absent = 5;
    printf("%d %d\n", orZero(present), orZero(absent));
    present.set(6);
    absent.set(7);
    if (let value = present.get()) printf("present %d\n", value);
    if (let value = absent.get()) printf("absent %d\n", value);

    float weights[2] = { 1, 2 };
    printf("%g %g %g\n", twice<float>(1.5), twice<float2>(float2(1, 2)).y, twice<float[2]>(weights)[1]);
    printf("%g\n", twice<Optional<float>>(4.0).value);
    printf("%g\n", twice<Tuple<float, float2>>(makeTuple(1.0, float2(2, 3)))._1.y);
}
