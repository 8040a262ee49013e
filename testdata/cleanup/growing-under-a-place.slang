// A place in a list is found after the operands that make the list grow.
import std;

int grow<T>(inout List<T> list)
{
    list.resize(list.count * 64);
    return 1;
}

void add(inout int sum, int term) { sum += term; }

struct Tree
{
    int id;
    List<Tree> children;
}

void main()
{
    List<int> numbers = { 0 };
    numbers[0] = grow(numbers);
    numbers[0] += grow(numbers);
    add(numbers[0], grow(numbers));
    printf("%d\n", numbers[0]);

    List<List<int>> rows;
    rows.resize(1);
    rows[0].push(grow(rows));
    printf("%d\n", rows[0][0]);

    // The child is copied before its parent, which holds it, is destroyed.
    Tree tree = { 1 };
    tree.children.push({ 2 });
    tree = tree.children[0];
    printf("%d\n", tree.id);
}
