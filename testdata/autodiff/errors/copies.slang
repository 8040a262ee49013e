// Derivatives take a copy to equal its original, so a __copy must keep what is differentiable.
import std;

struct Faithful : IDifferentiable
{
    float value;
    List<float> list;
    no_diff float age;
    int copies;

    __copy(Faithful other)
    {
        value = other.value;
        list = {};
        for (let x in other.list) list.push(x);
        age = other.age + 1;
        copies = other.copies + 1;
    }
}

struct Changed : IDifferentiable
{
    float doubled, raised, reset, first, second;

    __copy(Changed other) // error: E60810 'reset'
    {
        doubled = other.doubled * 2; // error: E60810 'doubled'
        raised = other.raised;
        raised += 1; // error: E60810 'raised'
        reset = 0;
        first = other.second; // error: E60810 'first'
        second = other.first; // error: E60810 'second'
    }
}
