// A weak reference keeps no object alive, and gives none from the start of __deinit.
import std;
#include "noisy.h"

class Parent
{
    List<Child> children;
    Weak<Parent> self;
    __init() { self = Weak<Parent>(this); }
    __deinit()
    {
        Parent temporary = this;
        printf("~parent %d %d\n", int(self.get().hasValue), countOf(temporary));
    }
}

class Child
{
    Weak<Parent> parent;
    __deinit() { printf("~child %d\n", int(parent.get().hasValue)); }
}

int countOf(Parent p) { return int(p.children.count); }

void main()
{
    Weak<Parent> outer;
    printf("%d\n", int(outer.get().hasValue));
    {
        let p = new Parent();
        p.children.push(new Child(Weak<Parent>(p)));
        outer = p.children[0].parent;
        if (let again = outer.get()) printf("%d\n", countOf(again));
    }
    let copy = outer;
    printf("%d\n", int(copy.get().hasValue));

    Optional<Obj> strong = new Obj(1);
    let weak = Weak(strong.value);
    var revived = weak.get();
    strong = none;
    printf("kept\n");
    revived = none;
    printf("%d\n", int(weak.get().hasValue));
}
