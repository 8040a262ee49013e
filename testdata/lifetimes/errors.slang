// An owned error moves to its handler, and dies at the end of it.
#include "traced.h"

void raise(int id) throws Note { Note error = Note(id); Key local = Key(1); throw error; }
void forward() throws Note { try raise(2); }

void main()
{
    do { try forward(); }
    catch (error: Note) { printf("caught %d\n", error.id); }
    do { try raise(3); }
    catch { say("caught any"); }
    Note outside = Note(4);
    do { throw outside; }
    catch (error: Note) { printf("caught %d\n", error.id); }
}
