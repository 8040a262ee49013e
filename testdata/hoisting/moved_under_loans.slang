// Storage that is moved out by one name while it is lent by another lives as long as the variable that it is moved to.
import std;

class Sheet
{
    List<int> cells = {1};
    List<List<int>> rows;
    __init() { rows.push({2}); }
}

void churn()
{
    List<int> other = {-1};
}

void readCell(inout int cell, Sheet sheet)
{
    let torn = exchange(sheet.cells, List<int>());
    churn();
    printf("%d\n", cell);
}

void readRow(List<int> row, Sheet sheet)
{
    let torn = exchange(sheet.rows, List<List<int>>());
    churn();
    printf("%d\n", row[0]);
}

void readOneAndTearOther(inout List<int> one, inout List<int> other)
{
    let cells = one.span();
    let torn = exchange(other, List<int>());
    churn();
    printf("%d\n", cells[0]);
}

void oneElementTwice(int zero)
{
    List<List<int>> rows;
    rows.push({3});
    readOneAndTearOther(rows[zero], rows[0]);
}

void readThroughOneSpan(MutableSpan<List<int>> one, MutableSpan<List<int>> other)
{
    let cells = one[0].span();
    let torn = exchange(other[0], List<int>());
    churn();
    printf("%d\n", cells[0]);
}

void oneSpanTwice()
{
    List<List<int>> rows;
    rows.push({4});
    let all = rows.mutableSpan();
    readThroughOneSpan(all, all);
}

void main()
{
    let first = new Sheet();
    readCell(first.cells[0], first);
    let second = new Sheet();
    readRow(second.rows[0], second);
    oneElementTwice(0);
    oneSpanTwice();
}
