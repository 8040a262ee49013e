// An object outlives a call on one of its fields, however that field is passed.
interface IAct { void act(); }

struct Small : IAct
{
    int id = 1;
    void act() { owner = none; printf("small %d\n", id); }
    property int cleared { get { owner = none; printf("getter\n"); return id; } }
}

class Child
{
    void act() { owner = none; printf("child\n"); }
    __deinit() { printf("child gone\n"); }
}

class Owner
{
    Small small;
    Small row[2];
    Optional<Small> maybe = Small();
    IAct any = Small();
    Optional<Child> child;
    __deinit() { printf("owner gone\n"); }
}

static Optional<Owner> owner;

void main()
{
    owner = new Owner();
    owner.value.small.act();
    owner = new Owner();
    owner.value.row[1].act();
    owner = new Owner();
    owner.value.maybe.value.act();
    owner = new Owner();
    owner.value.any.act();
    owner = new Owner();
    printf("%d\n", owner.value.small.cleared);
    owner = new Owner();
    owner.value.child = new Child();
    owner.value.child.value.act();
}
