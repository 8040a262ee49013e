// An object and a Box's payload never change address, and moving a List keeps its data.
import std;

class Cell { int n = 1; }

void main()
{
    Cell cell = new Cell();
    var box = Box<int>(2);
    List<int> list = {3};
    int* inCell = &cell.n;
    int* inBox = &box.value;
    int* inList = list.data;
    let movedCell = __move(cell);
    let movedBox = __move(box);
    let movedList = __move(list);
    printf("%d %d %d\n", *inCell, *inBox, *inList);
}
