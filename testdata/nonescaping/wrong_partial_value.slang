// What a lambda captures must have a value, and an owned array gets its first one whole.
struct Res { int id; __init(int id) { this.id = id; } __deinit() {} }

int partly()
{
    Res both[2];
    both[0] = Res(1); // error: E60101 a part of 'both' is assigned before the whole has a value
    both = { Res(1), Res(2) };
    let peek = [&]() => both[1].id;
    return peek();
}

void main() {}
