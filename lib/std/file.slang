/// How a File is opened. The cases are in the order of the runtime's modes.
public enum FileMode
{
    Read,
    /// Creates the file, or empties it.
    Write,
    /// Creates the file, or writes at its end.
    Append,
    /// Reads and writes a file that exists.
    Update,
    /// Creates the file, and fails if it exists.
    CreateNew,
}

/// What `File.seek` counts from.
public enum SeekOrigin { Start, Current, End }

/// An open, buffered file, which is closed when this is destroyed. It is move-only.
public struct File
{
    private int64_t handle;
    private String name;

    public __init(String path, FileMode mode = FileMode.Read) throws IOError
    {
        name = path;
        handle = try succeed(openFile(try nativePath(path), int(mode)), path);
    }

    private __init(int64_t stream, __consuming String description)
    {
        handle = stream;
        name = __move(description);
    }

    // It cannot throw, so it says what was lost. The runtime does that for the standard streams, at exit.
    __deinit()
    {
        let result = closeFile(handle);
        if (result < 0 && handle > lastStandardStream) reportLostWrite(failure(result, name));
    }

    private static const int64_t lastStandardStream = 2;

    // Destroying one of these only flushes it.
    public static File standardInput() { return File(0, "standard input"); }
    public static File standardOutput() { return File(1, "standard output"); }
    public static File standardError() { return File(2, "standard error"); }

    /// The path that it was opened with.
    public property String path { get { return name; } }

    /// Fills `buffer`, and returns how many bytes it read: fewer only at the end of the file.
    public int64_t read(MutableSpan<uint8_t> buffer) throws IOError
    {
        return try succeed(readBytes(handle, buffer.data, buffer.count), name);
    }

    /// Returns the rest of the file.
    public String readAll() throws IOError
    {
        String text;
        for (int64_t wanted = 4096;; wanted = text.count)
        {
            let before = text.count;
            let got = try succeed(readBytes(handle, text.__extend(wanted), wanted), name);
            text.truncate(before + got);
            if (got < wanted) return text;
        }
    }

    /// Returns the next line without its "\n" or "\r\n", or none at the end of the file.
    /// A byte order mark at its start is dropped.
    public Optional<String> readLine() throws IOError
    {
        String line;
        uint8_t chunk[256] = {};
        while (!line.endsWith("\n"))
        {
            let got = try succeed(readBytesOfLine(handle, &chunk[0], countof(chunk)), name);
            if (got == 0) break;
            line.__appendBytes(&chunk[0], got);
        }
        if (line.withoutByteOrderMark().count < line.count) line = String(line.withoutByteOrderMark());
        if (line.isEmpty) return none;
        if (line.endsWith("\n")) line.truncate(line.count - (line.endsWith("\r\n") ? 2 : 1));
        return __move(line);
    }

    /// Returns the rest of the lines.
    public List<String> readLines() throws IOError { return (try readAll()).lines(); }

    public void write(StringView text) throws IOError { try write(text.bytes()); }

    public void write(Span<uint8_t> bytes) throws IOError
    {
        try succeed(writeBytes(handle, bytes.data, bytes.count), name);
    }

    public void writeLine(StringView text) throws IOError
    {
        try write(text);
        try write("\n");
    }

    /// Goes to a position in bytes, and returns how far that is from the start.
    public int64_t seek(int64_t offset, SeekOrigin origin = SeekOrigin.Start) throws IOError
    {
        return try succeed(seekFile(handle, offset, int(origin)), name);
    }

    /// Hands what is buffered to the system.
    public void flush() throws IOError { try succeed(flushFile(handle), name); }

    /// Closes the file now. A failure to write what was buffered throws, where destroying it only warns.
    [consuming]
    public void close() throws IOError
    {
        let result = closeFile(handle);
        let closed = moveFrom(&name);
        __forget(this);
        try succeed(result, closed);
    }
}

/// Returns all that a file holds.
public String readFile(String path) throws IOError { return try (try File(path)).readAll(); }

/// Creates or replaces a file.
public void writeFile(String path, StringView text) throws IOError
{
    var file = try File(path, FileMode.Write);
    try file.write(text);
    try __move(file).close();
}

/// Deletes a file or an empty directory.
public void removeFile(String path) throws IOError { try succeed(removePath(try nativePath(path)), path); }

/// Refuses a path with a NUL in it, which the system would take for a shorter one.
internal NativeString nativePath(String path) throws IOError
{
    if (__textSize(path) != path.count) throw IOError(IOErrorKind.InvalidOperation, path);
    return path;
}

__intrinsic_op(openFile) internal int64_t openFile(NativeString path, int mode);
__intrinsic_op(readFile) internal int64_t readBytes(int64_t file, Ptr<uint8_t> buffer, int64_t size);
__intrinsic_op(readLine) internal int64_t readBytesOfLine(int64_t file, Ptr<uint8_t> buffer, int64_t size);
__intrinsic_op(writeFile) internal int64_t writeBytes(int64_t file, Ptr<uint8_t> bytes, int64_t size);
__intrinsic_op(seekFile) internal int64_t seekFile(int64_t file, int64_t offset, int origin);
__intrinsic_op(flushFile) internal int64_t flushFile(int64_t file);
__intrinsic_op(closeFile) internal int64_t closeFile(int64_t file);
__intrinsic_op(removeFile) internal int64_t removePath(NativeString path);
