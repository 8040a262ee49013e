// exit: 134
// stderr: 'this' was stored during '__deinit'
static Optional<Zombie> risen;

class Zombie
{
    __deinit() { printf("deinit\n"); risen = this; }
}

void main()
{
    new Zombie();
    printf("not reached\n");
}
