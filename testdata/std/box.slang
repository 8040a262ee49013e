import std;
#include "noisy.h"

struct Tree
{
    Unique value;
    Optional<Box<Tree>> left = none;
    Optional<Box<Tree>> right = none;
}

void add(inout Optional<Box<Tree>> root, int id)
{
    if (!root.hasValue) root = Box<Tree>(Tree(Unique(id)));
    else if (id < root.value.value.value.id) add(root.value.value.left, id);
    else add(root.value.value.right, id);
}

struct Chain
{
    Copied value;
    Optional<Box<Chain>> next;
}

void main()
{
    {
        Optional<Box<Tree>> root = none;
        add(root, 2);
        add(root, 1);
        add(root, 3);
    }
    {
        let chain = Chain(Copied(1), Box<Chain>(Chain(Copied(2), none)));
        let copy = chain;
    }
    var first = Box<Unique>(Unique(4));
    let address = &first.value;
    var second = first;
    printf("same address: %d\n", address == &second.value);
    second.value = Unique(5);
    let taken = __move(second).take();
    printf("took %d\n", taken.id);
}
