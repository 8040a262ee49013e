// Instances that never end, because each asks for a larger one.

struct Box<T> { T content; }
int deeper<T>(T x, int n) { return n == 0 ? 0 : deeper(Box<T>(x), n - 1); } // error: E55207
void main() { deeper(1, 2); }
