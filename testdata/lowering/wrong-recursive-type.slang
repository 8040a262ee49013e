struct Holder<T> { T item; }
struct Node { Optional<Holder<Node>> next; } // error: E41001 contains itself
void main() { Node node; }
