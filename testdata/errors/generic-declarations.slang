// Generic parameters and constraints that make no sense, and bodies that assume too much.

interface IShape { int area(); }
struct Point {}
void notInterface<T : Point>() {} // error: E30401
void concrete<T>() where Point : IShape {} // error: E30402
void equalsInterface<T>() where T == IShape {} // error: E30404
void closed<T>() where int == float {} // error: E30405
interface IHolds<T> {}
void forward<T : IHolds<U>, U>() {} // error: E30117
struct Early<T = U, U = int> {} // error: E30122
struct Twice<T, T> {} // error: E30200
struct Real<let X : float> {} // error: E30624
struct Untyped<let N> {} // error: E30625
struct Outer<T> { void inner<T>() {} } // warning: E30515
struct Sized<let N : int> { void inner<let N : int>() {} }
int unchecked<T>(T x) where optional T : IShape { return x.area(); } // error: E30403
int needsShape<T : IShape>(T x) { return x.area(); }

void assumes<T, U>(T a, U b)
{
    a.area(); // error: E30027
    let sum = a + a; // error: E39999
    a = b; // error: E30019
    int n = a; // error: E30019
    needsShape(a); // error: E38029
}
