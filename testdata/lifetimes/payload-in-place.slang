// A name for an Optional's payload stays good while the payload is changed in place.
import std;

struct Bag { List<int> items; }

void main()
{
    Optional<Bag> bag = Bag({ 1 });
    __inout held = bag.value;
    held.items.push(2);
    bag.value.items.push(3);
    printf("%d %d\n", held.items[1], held.items[2]);
}
