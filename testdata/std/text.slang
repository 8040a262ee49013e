import std;

void showParts(List<String> parts) { printf("%lld: [%s]\n", parts.count, parts.join("][")); }

int64_t at(Optional<int64_t> found) { return found.hasValue ? found.value : -1; }

StringView firstWord(StringView text) { return text.slice(0, text.find(" ").value); }

void main()
{
    let text = "one two, two three";
    printf("%lld %lld %lld %lld\n", at(text.find("two")), at(text.find("two", 5)), at(text.findLast("t")), at(text.find("four")));
    printf("%lld %lld %lld\n", at(text.find("")), at(text.find("e", text.count)), at("aab".find("ab")));
    printf("%d %d %d %d\n", text.contains(","), text.startsWith("one"), text.endsWith("two"), "a".endsWith("ba"));

    let word = firstWord(text);
    printf("%s %lld %c\n", String(word), word.count, word[2]);
    printf("%d %d %d %d\n", word == "one", "one" != word, word < text.slice(4), StringView() == "");
    printf("[%s] [%s] [%s]\n", " \t a b \n".trim(), " a ".trimStart(), "  ".trimEnd());

    showParts("a,b,,c,".split(","));
    showParts("".split(","));
    showParts("a--b---c".split("--"));
    showParts("  a \n b  ".split());
    showParts("a\r\n\nb\n".lines());
    showParts("a\nb".lines());
    showParts("".lines());
    printf("%s|%s|%s|%s\n", text.replace("two", "2"), word.toUpper(), "Zé@[".toLower(), word.repeat(2));

    var joined = "<" + word + ">";
    joined += text.slice(3, 7);
    printf("%s\n", joined);

    int sum = 0;
    let accented = "é";
    for (let byte in accented.bytes()) sum += byte;
    printf("%d\n", sum);
    printf("%s\n", format("%5s|%-4.2s|%03d|%.2f|%x", word, text, 7, 0.5, 255u));
    printf("%s %s %s %s\n", String(0), String(int64_t.minValue), String(uint64_t.maxValue), String(int8_t(-128)));
    printf("%lld\n", format("%100d", 1).count);
}
