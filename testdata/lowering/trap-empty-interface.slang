// exit: 134
// stderr: holds nothing
interface IValue { int get(); }
struct One : IValue { int get() { return 1; } }

void main()
{
    IValue values[2] = { One() };
    for (int i = 0; i < 2; i++) printf("%d\n", values[i].get());
}
