// A module of several files, re-exported imports, and what stays hidden in them.

// flags: -I library
import shapes;
import "library/text-tools.slang";
import util.numbers;
import clock;

// These share their names with internal declarations of the imported modules.
int scale() { return 1000; }
struct Secret { int mine; }
struct Triangle : IShape { int area() { return 6; } }
extension Square : IPrintable { void print() { printf("square of %d\n", side); } }

void main()
{
    var square = Square(3);
    square.grow();
    printf("%d %d %d\n", square.area(), doubledArea(square), doubledArea(Triangle()));
    printf("%d %d\n", scale() + Secret(1).mine, unitsPerMeter);
    printTwice(square);
    printf("%d %d\n", hiddenShape().area(), square.perimeter());
    printf("%d %d\n", numbers.next(), nextThroughShapes());
    printf("%d\n", int(Unit.Inch));
    printf("%d %d\n", Clock().now(), Clock().rate);
}
