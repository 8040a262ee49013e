// A pointer to one number of a plain struct may be walked to the others, in the structs around and beside it.
import std;

struct Position { int x, y; }
struct Colour { int red; }
struct Vertex { Position position; Colour colour; int weight; }

void main()
{
    List<Vertex> vertices;
    vertices.resize(1);
    Vertex* vertex = vertices.data;
    int* numbers = &vertex.position.x;
    vertex.colour.red = 1;
    vertex.weight = 2;
    numbers[2] = 3;
    numbers[3] = 4;
    printf("%d %d\n", vertex.colour.red, vertex.weight);
}
