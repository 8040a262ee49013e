// What cannot be copied cannot be both borrowed and changed.
import std;
#include "traced.h"

struct Node { List<Node> children; }
void look(Key key, int later) {}
int renew(inout Key key) { key = Key(2); return 0; }
void graft(inout Node a, inout Node b) {}

void laterArgument(inout Key key) { look(key, renew(key)); } // error: E60201 both borrows and changes 'key'
void nested(inout Node node) { graft(node, node.children[0]); } // error: E60201 through two arguments
void siblings(inout Node node, int i, int j) { graft(node.children[i], node.children[j]); }

void branch(inout Optional<Key> maybe)
{
    if (let key = maybe) maybe = none; // error: E60201 this branch changes 'maybe'
}
