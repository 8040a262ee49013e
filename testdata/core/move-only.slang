// The core functions that store a value take it over, so they work with what cannot be copied.

struct Token
{
    int id;
    __init(int number) { id = number; }
    __deinit() { printf("drop %d\n", id); }
}

void main()
{
    let first = Token(1);
    let all = concat(makeTuple(first, 5), makeTuple(Token(2)));
    printf("%d %d %d\n", all._0.id, all._1, all._2.id);

    let chosen = select(false, Token(3), Token(4));
    printf("chose %d\n", chosen.id);

    let names = makeArrayFromElement<String, 2>("n" + String(7));
    Conditional<String, true> kept = names[0];
    Conditional<String, false> dropped = names[1];
    printf("%s %s %d\n", names[1], kept.get().value, int(dropped.get().hasValue));

    Conditional<Token, true> held = Token(5);
    Conditional<Token, false> refused = Token(6);
    held.set(Token(7));
}
