// What does end a name for a payload, or for something that the payload owns.
import std;

struct Bag { List<int> items; }

int replaced(inout Optional<Bag> bag)
{
    __inout held = bag.value;
    bag = none; // error: E60106
    return held.items[0];
}

int grown(inout Optional<Bag> bag)
{
    __inout first = bag.value.items[0];
    bag.value.items.push(2); // error: E60106
    return first;
}

int inner(inout Optional<Optional<Bag>> bag)
{
    __inout held = bag.value.value;
    bag.value = none; // error: E60106
    return held.items[0];
}
