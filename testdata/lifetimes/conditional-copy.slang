// A generic __copy exists where what it copies is copyable, and a cycle counts as yes.
import std;
#include "traced.h"

struct Tag<T> { int id = 0; __copy(This other) { id = other.id + 1; } __deinit() {} }
struct Cell<T>
{
    T item;
    __init(__consuming T item) { this.item = __move(item); }
    __copy(This other) { item = other.duplicate(); }
    T duplicate() { return item; }
}
struct Tree { Note note; List<Tree> children; }
struct Vault { List<Vault> children; List<Key> keys; }

void main()
{
    { Tag<Key> a; let b = a; printf("%d %d\n", a.id, b.id); }
    { let a = Cell<Note>(Note(1)); let b = a; }
    { var a = Cell<Key>(Key(2)); let b = a; }
    {
        Tree tree = { Note(3) };
        tree.children.push({ Note(4) });
        let other = tree;
    }
    Vault vault;
    vault.children.resize(1);
    vault.children[0].keys.push(Key(5));
    let moved = vault.children;
    say("end");
}
