// A value stored as an interface cannot hold another directly.

interface INode { int size(); }
struct Leaf : INode { int size() { return 1; } }
struct Branch : INode { INode child; int size() { return child.size() + 1; } } // error: E41003
void main() { INode tree = Branch(Leaf()); }
