// A branch that changes an Optional has its own reference, which keeps a span of the object valid.
import std;

class Row
{
    List<int> cells = {7};
    __deinit() { printf("gone\n"); }
}

void main()
{
    Optional<Row> maybe = new Row();
    if (let row = maybe)
    {
        let cells = row.cells.span();
        maybe = none;
        printf("%d\n", cells[0]);
    }
    printf("after\n");
}
