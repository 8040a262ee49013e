// A property of an owned type is changed through a temporary that is stored back.
#include "traced.h"

struct Shelf
{
    Note stored;
    property Note note
    {
        get { say("get"); return stored; }
        set { say("set"); stored = newValue; }
    }
}

void main()
{
    Shelf shelf = { Note(1) };
    shelf.note.id += 1;
    shelf.note = Note(2);
}
