import std;

void show(String text)
{
    printf("%d:", text.isValidUtf8());
    for (let codePoint in text.codePoints()) printf(" %X", codePoint);
    printf("\n");
}

String ofBytes(List<uint8_t> bytes) { return String(StringView(bytes.data, bytes.count)); }

void readMarkedFile(String path) throws IOError
{
    let mark = ofBytes({ 0xEF, 0xBB, 0xBF });
    try writeFile(path, mark + "név\r\n\r\nlast\r");
    let file = try File(path);
    printf("%d ", (try file.readLine()).value == "név");
    printf("%d ", (try (try File(path)).readLines()).join("|") == "név||last\r");
    let all = try readFile(path);
    printf("%lld %lld\n", all.count, all.withoutByteOrderMark().count);

    try writeFile(path, mark);
    printf("%d %lld\n", (try (try File(path)).readLine()).hasValue, mark.lines().count);
    try removeFile(path);
}

void main() throws IOError
{
    show("");
    show("aé€😀");
    String limits;
    uint codePoints[] = { 0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xD800, 0xE000, 0xFFFF, 0x10000, 0x10FFFF, 0x110000 };
    for (let codePoint in codePoints) limits.pushCodePoint(codePoint);
    show(limits);
    show(ofBytes({ 0x80, 0x41, 0xFF }));       // no lead
    show(ofBytes({ 0xC0, 0x80 }));             // overlong
    show(ofBytes({ 0xED, 0xA0, 0x80 }));       // a surrogate
    show(ofBytes({ 0xF4, 0x90, 0x80, 0x80 })); // past the last
    show(ofBytes({ 0xE2, 0x41, 0xE2, 0x82 })); // cut short

    Random random;
    try readMarkedFile(format("%s/slango tëst %x", environment("TMPDIR").valueOr("/tmp"), random.next()));
}
