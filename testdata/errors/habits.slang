// What people try first with std gets an error that says what to write.
import std;

struct Point { int x; }
class Shared { __copy(Shared other) {} } // error: E60400 a class has no '__copy'
bool less(int a, int b) { return a < b; }

void lists(List<int> numbers, List<Point> points)
{
    numbers.sort(less); // error: E38029 pass a lambda that calls it
    points.contains(Point(1)); // error: E30027 has no member 'contains'
    numbers.count(); // error: E30016 cannot be called
}

void loop()
{
    while (let a = 1) {} // error: E20001 only 'if' can take 'let'
}
