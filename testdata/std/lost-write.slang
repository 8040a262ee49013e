// stderr: warning: what was last written to a file is lost: /dev/full: no space is left

import std;

void main() throws IOError
{
    do { try writeFile("/dev/full", "thrown"); }
    catch (error: IOError) { printf("%d\n", error.kind == IOErrorKind.NoSpace); }

    let file = try File("/dev/full", FileMode.Write);
    try file.write("still in the buffer when the file is destroyed");
}
