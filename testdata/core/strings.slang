String greet(String name) { return "Hello, " + name + "!"; }
int size(NativeString text) { return text.length; }

void main()
{
    String empty;
    String zeroed = {};
    printf("[%s] %d [%s]\n", empty, empty.length, zeroed + empty);

    var text = greet("wörld");
    let before = text;
    text += " Again.";
    printf("%s %lld\n%s %d\n", text, text.getLength(), before, size(before));

    // Appending to a literal, or to a string itself, must not write where it reads.
    var echo = "ab";
    let literal = echo;
    for (int i = 0; i < 3; i++) echo += echo;
    printf("%s %s\n", literal, echo);

    printf("%s %s %s\n", String(-12), String(4000000000u), String(int64_t.minValue));
    printf("%s %s %s\n", String(uint64_t.maxValue), String(0.5), String(1e100l));
    printf("%s %s %s\n", String(uint8_t(200)), String(size_t(4)), String(1.5h));

    NativeString native = before;
    String copied = native;
    printf("%d %d %d\n", int(copied == before), int(copied != before), int(empty == ""));
    printf("%d %d %d %d\n", int(literal < "abc"), int(literal < "aa"), int(literal <= "ab"), int("z" < "é"));
    printf("%s %d %d\n", max(literal, echo), getStringHash("Hello World!"), getStringHash("é"));
}
