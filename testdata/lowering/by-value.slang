// A large argument goes by address, yet the callee never sees it change.
struct Big { int cells[20]; int after(int unused) { return cells[0]; } }
static Big shared;
static String text = "before";

int viaGlobal(Big big) { shared.cells[0]++; return big.cells[0]; }
int viaInout(Big big, inout Big other) { other.cells[0]++; return big.cells[0]; }
int viaPointer(Big big, int* cell) { (*cell)++; return big.cells[0]; }
int viaCallee(Big big) { viaGlobal(big); return big.cells[0]; }
int changesOwn(Big big) { return ++big.cells[0]; }
void viaText(String s) { text = text + "!"; printf("%s\n", s); }
int bump() { return shared.cells[0]++; }

void main()
{
    Big local;
    printf("%d %d\n", viaGlobal(shared), viaCallee(shared));
    printf("%d\n", shared.after(bump()));
    printf("%d %d\n", viaInout(local, local), viaPointer(local, &local.cells[0]));
    printf("%d %d\n", changesOwn(local), local.cells[0]);
    viaText(text);
    viaText(text);
}
