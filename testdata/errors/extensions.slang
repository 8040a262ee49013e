// What an extension may extend, and what it may add.

interface IShape { int area(); }
interface IHolds<T> {}
struct Base {}
struct Point { int x; }
extension Point : Base {} // error: E30813
extension IShape { int twice() { return 2; } } // error: E30852
extension functype(int) -> int {} // error: E30850
extension Point { __init() { x = 0; } } // error: E30851
extension<T> Point { void unused() {} } // error: E30855
extension<E, T : IHolds<E>> T { void held() {} } // warning: E30856
extension Point : IShape {} // error: E38100 'area'
struct Box<T> { T content; }
extension Box<int> { int doubled() { return content * 2; } }
extension<T : IShape> Box<T> { int area() { return content.area(); } }

void use(Box<float> box)
{
    box.doubled(); // error: E30027
    box.area(); // error: E30027
}
