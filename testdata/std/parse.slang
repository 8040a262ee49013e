import std;

void show<T : __BuiltinArithmeticType>(Optional<T> number) { printf("%s ", number.hasValue ? String(number.value) : "-"); }

void main()
{
    for (let text in "0,-0,+7,-12,,-,+, 1,1 ,1x,1.0,--1".split(",")) show(parseInt(text));
    printf("\n");
    for (let text in "9223372036854775807 9223372036854775808 -9223372036854775808 -9223372036854775809".split())
        show(parseInt(text));
    printf("\n");
    for (let text in "18446744073709551615 18446744073709551616 99999999999999999999 -1 -0".split())
        show(parseInt<uint64_t>(text));
    printf("\n");
    for (let text in "127 128 -128 -129".split()) show(parseInt<int8_t>(text));
    printf("\n");
    show(parseInt("fF", 16));
    show(parseInt("z", 36));
    show(parseInt("{", 36));
    show(parseInt("@", 36));
    show(parseInt<uint>("102", 2));
    show(parseInt("x123x".slice(1, 3)));
    printf("\n");
    for (let text in "1.5,-2e3,.5,inf,, 1,1x,e".split(",")) show(parseFloat(text));
    show(parseFloat("1.2345".slice(0, 3)));
    printf("\n");
}
