// An interface-typed variable copies and destroys what it holds; a parameter borrows even a move-only value.
import std;
#include "traced.h"

interface INumbered { int number(); }
interface IRenumbered : INumbered { [mutating] void renumber(int id); }
extension Key : INumbered { int number() { return id; } }
extension Note : IRenumbered { int number() { return id; } [mutating] void renumber(int id) { this.id = id; } }
struct Plain : IRenumbered { int id; int number() { return id; } [mutating] void renumber(int id) { this.id = id; } }

int direct(INumbered x) { return x.number(); }
int relayed(INumbered x) { return direct(x); }
IRenumbered pick(bool note) { if (note) { Note made = Note(2); return made; } return Plain(3); }

void main()
{
    printf("%d\n", relayed(Key(1)));
    IRenumbered a = pick(true);
    a.renumber(4);
    printf("%d %d %d\n", relayed(a), int(a is Note), int(a is Plain));
    INumbered b = a;
    a = pick(false);
    List<INumbered> all = { a, __move(b) };
    for (let x in all) printf("%d\n", x.number());
    if (let note = all[1] as Note) printf("as %d\n", note.id);
    INumbered unset;
}
