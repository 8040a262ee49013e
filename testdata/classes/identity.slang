// References are equal if they lead to the same object.
class Thing { int id; }

void main()
{
    let a = new Thing(1);
    let b = a;
    let c = new Thing(1);
    printf("%d %d %d\n", int(a == b), int(a == c), int(a != c));
}
