// An object that is in use through one reference may owe its life to another, which then must not end early.
import std;

class Sheet
{
    List<int> cells;
    __init(int value) { cells.push(value); }
}

class Book
{
    Sheet sheet;
    __init(int value) { sheet = new Sheet(value); }
}

static Book shelf = new Book(0);

void churn()
{
    List<int> other;
    other.push(-1);
}

void replaceAndRead(Book book, List<int> cells)
{
    book.sheet = new Sheet(0);
    churn();
    printf("%d\n", cells[0]);
}

List<int> tearOut(Sheet sheet) { return exchange(sheet.cells, List<int>()); }

void movedOutUnderASpan()
{
    let sheet = new Sheet(4);
    let cells = sheet.cells.span();
    let torn = tearOut(sheet);
    churn();
    printf("%d\n", cells[0]);
}

void main()
{
    let book = new Book(1);
    replaceAndRead(book, book.sheet.cells);

    book.sheet = new Sheet(2);
    let kept = book.sheet;
    let other = book;
    let cells = book.sheet.cells.span();
    other.sheet = new Sheet(0);
    churn();
    printf("%d\n", cells[0]);

    shelf.sheet = new Sheet(3);
    replaceAndRead(shelf, shelf.sheet.cells);
    movedOutUnderASpan();
}
