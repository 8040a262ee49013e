// A borrowed argument is copied first if the call, or a later argument, changes it.
import std;
#include "traced.h"

void overwrite(inout Note target, Note source) { target = Note(7); printf("source %d\n", source.id); }
void show(Note note, int later) { printf("show %d\n", note.id); }
int bump(inout Note note) { return ++note.id; }
void append(inout List<int> to, List<int> from) { for (let x in from) to.push(x); }
struct Two { Note a; Note b; }

void main()
{
    {
        Note note = Note(1);
        overwrite(note, note);
        show(note, bump(note));
    }
    {
        Two two = { Note(2), Note(3) };
        overwrite(two.a, two.b);
        bool first = true;
        show(first ? two.a : two.b, 0);
    }
    List<int> xs = { 1, 2, 3, 4 };
    append(xs, xs);
    swap(xs[0], xs[7]);
    printf("%d %d\n", int(xs.count), xs[0]);
}
