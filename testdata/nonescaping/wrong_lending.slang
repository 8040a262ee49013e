// Nothing may lend a place or a view that is about to go.
import std;

struct Lender
{
    property int local
    {
        ref
        {
            int x = 1;
            return x; // error: E60107 this refers to 'x'
        }
    }
}

int viewThenChange(IFunc<Span<int>> view, IFunc<void> change)
{
    let seen = view();
    change();
    return seen[0];
}

int lendAndChange(inout List<int> xs)
{
    return viewThenChange([&]() => xs.span(),
                          [&]() => { xs.clear(); }); // error: E60201 this call changes 'xs', and is given a lambda whose result may depend on it
}
