// Aggregates copy first to last and die last to first; a returned local moves unless a defer uses it.
#include "traced.h"

struct Folder { Note cover; Note pages[2]; Optional<Note> extra; Tuple<int, Note> last; }

Optional<Note> wrapped() { Note note = Note(6); return note; }
Note watched() { Note note = Note(7); defer printf("watching %d\n", note.id); return note; }
Note watchedEarlier() { Note note = Note(8); { defer printf("watching %d\n", note.id); } return note; }
Note passed(__consuming Note note) { return note; }
int changed(Note note) { note.id++; return note.id; }

void main()
{
    {
        Folder a = { Note(1), { Note(2), Note(3) }, Note(4), makeTuple(0, Note(5)) };
        Folder b = a;
    }
    wrapped();
    watched();
    watchedEarlier();
    Note note = Note(9);
    passed(note);
    changed(note);
    note = note;
}
