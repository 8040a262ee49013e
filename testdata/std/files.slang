import std;

void writeAndRead(String path) throws IOError
{
    {
        let file = try File(path, FileMode.CreateNew);
        try file.write("first\r\n");
        try file.writeLine("x".repeat(10000));
    }
    try (try File(path, FileMode.Append)).write("\nlast");

    let file = try File(path);
    while (true)
    {
        let line = try file.readLine();
        if (!line.hasValue) break;
        printf("%lld ", line.value.count);
    }
    printf("of %lld\n", try file.seek(0, SeekOrigin.End));
    try file.seek(0);
    uint8_t bytes[3] = {};
    printf("%lld %c\n", try file.read(bytes.mutableSpan()), bytes[2]);
    printf("%lld %lld\n", (try file.readLines()).count, (try readFile(path)).count);

    try writeFile(path, "abc");
    var update = try File(path, FileMode.Update);
    try update.seek(1);
    try update.write(bytes.span());
    try update.flush();
    printf("%s\n", try readFile(path));
    try __move(update).close();
}

void expect(IOErrorKind kind, String path, FileMode mode)
{
    do
    {
        let file = try File(path, mode);
        try file.write("text");
    }
    catch (error: IOError) { printf("%d%s\n", error.kind == kind, error.message.replace(path, "")); }
}

void main() throws IOError
{
    let directory = environment("TMPDIR");
    Random random;
    let path = format("%s/slango-test-%x", directory.hasValue ? directory.value : "/tmp", random.next());
    try writeAndRead(path);
    expect(IOErrorKind.AlreadyExists, path, FileMode.CreateNew);
    expect(IOErrorKind.InvalidOperation, path, FileMode.Read);
    expect(IOErrorKind.InvalidOperation, path + "\0.txt", FileMode.Write);
    try removeFile(path);
    expect(IOErrorKind.NotFound, path, FileMode.Read);

    try File.standardOutput().writeLine("in order with printf");
    printf("%d\n", (try File.standardInput().readLine()).hasValue);
}
