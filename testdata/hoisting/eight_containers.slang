// Whatever holds only memory goes early: structs, boxes, optionals, objects, old values and consumed parameters.
import std;

static const int size = 25000;

struct Image
{
    String name;
    List<int> pixels;
}

class Sheet
{
    List<int> cells;
    __init(__consuming List<int> cells) { this.cells = __move(cells); }
}

List<int> filled(int value)
{
    List<int> made;
    made.resize(size);
    for (inout x in made) x = value;
    return made;
}

List<int> twoSteps(__consuming List<int> first)
{
    let second = filled(first[0] + 1);
    let third = filled(second[0] + 1);
    return third;
}

void main()
{
    Image image = { "first", filled(1) };
    image.name = "second";
    let boxed = Box<List<int>>(filled(image.pixels[0] + 1));
    Optional<List<int>> maybe = filled(boxed.value[0] + 1);
    let sheet = new Sheet(filled(maybe.value[0] + 1));
    List<List<int>> nested;
    nested.push(filled(sheet.cells[0] + 1));
    var reused = filled(nested[0][0] + 1);
    let other = twoSteps(filled(reused[0] + 1));
    reused = filled(other[0] + 1);
    printf("%d\n", reused[0]);
}
