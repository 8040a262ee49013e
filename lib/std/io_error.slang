/// Why an operation on a file failed. The cases are in the order of the runtime's error numbers.
public enum IOErrorKind
{
    Other,
    NotFound,
    PermissionDenied,
    AlreadyExists,
    IsDirectory,
    NoSpace,
    /// A bad position, or an operation that the file's mode or kind does not allow.
    InvalidOperation,
    TooManyOpenFiles,
}

/// What an operation on a file throws.
public struct IOError : __IExplained
{
    public IOErrorKind kind;
    public String path;

    /// The path and the reason, for a person to read.
    public property String message { get { return path + ": " + describe(kind); } }
}

internal String describe(IOErrorKind kind)
{
    switch (kind)
    {
    case IOErrorKind.NotFound: return "no such file or directory";
    case IOErrorKind.PermissionDenied: return "permission denied";
    case IOErrorKind.AlreadyExists: return "the file exists";
    case IOErrorKind.IsDirectory: return "it is a directory";
    case IOErrorKind.NoSpace: return "no space is left";
    case IOErrorKind.InvalidOperation: return "invalid operation";
    case IOErrorKind.TooManyOpenFiles: return "too many files are open";
    default: return "input or output failed";
    }
}

/// Returns what a file primitive gave, or throws the error that a negative result stands for.
internal int64_t succeed(int64_t result, String path) throws IOError
{
    if (result < 0) throw failure(result, path);
    return result;
}

internal IOError failure(int64_t result, String path) { return IOError(IOErrorKind(int(-1 - result)), path); }

[noinline]
internal void reportLostWrite(IOError error)
{
    let line = "warning: what was last written to a file is lost: " + error.message + "\n";
    __write(2, line.__bytes(), line.getLength());
}
