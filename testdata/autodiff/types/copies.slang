// Derivatives follow a __copy into the functions that it calls.
#include "../gradient.h"

double aged(double x) { return x * x; }

interface IValued : IDifferentiable
{
    [Differentiable] double get();
}

struct Aging : IValued
{
    double value;
    [Differentiable] __init(double given) { value = given; }
    __copy(Aging other) { value = aged(other.value); }
    [Differentiable] double get() { return value; }
}

struct Plain : IValued
{
    double value;
    [Differentiable] double get() { return value; }
}

struct Holder : IDifferentiable
{
    Aging items[2];
    Optional<Aging> spare;
}

struct Wrapper<T>
{
    T value;
    __copy(This other) { value = other.value; }
}

extension<T : IDifferentiable> Wrapper<T> : IDifferentiable {}

[Differentiable]
double direct(List<double> xs)
{
    let first = Aging(xs[0]);
    let second = first;
    return first.value + 2 * second.value;
}

[Differentiable]
double held(List<double> xs)
{
    let first = Holder({ Aging(xs[0]), Aging(xs[1]) }, Aging(xs[2]));
    let second = first;
    return second.items[0].value * second.items[1].value + second.spare.value.value + first.items[0].value;
}

[Differentiable]
double listed(List<double> xs)
{
    List<Aging> first;
    for (let x in xs) first.push(Aging(x));
    let second = first;
    return second[3].value * first[1].value;
}

[Differentiable]
double erased(List<double> xs)
{
    IValued first[2] = { Aging(xs[1]), Plain(xs[2]) };
    let second = first;
    return second[0].get() * second[1].get() + first[0].get();
}

[Differentiable]
double generic(List<double> xs)
{
    Wrapper<Aging> first = { Aging(xs[3]) };
    let second = first;
    return second.value.value + first.value.value;
}

void main()
{
    GRADIENT(direct)
    GRADIENT(held)
    GRADIENT(listed)
    GRADIENT(erased)
    GRADIENT(generic)
}
