// Only an instance shows that this type contains itself.
interface ILinked { associatedtype Next; }
struct Node<T : ILinked> { Optional<T.Next> next; } // error: E41001 contains itself
struct Loop : ILinked { typealias Next = Node<Loop>; }

void declare<T : ILinked>() { Node<T> node; }
void main() { declare<Loop>(); }
