// Owned values cannot be copied, forged, aliased or reinterpreted.

struct File { int handle; __init(int h) { handle = h; } __deinit() {} }
struct Folder { File index; }
void merge(inout Folder folder, inout File file) {}
void copies(File file) { File copy = file; } // error: E60200
void forges() { File files[2] = {}; } // error: E60202
void overlaps(inout Folder folder) { merge(folder, folder.index); } // error: E60201
int reinterprets(File file) { return reinterpret<int>(file); } // error: E60203

int* dangles()
{
    let file = File(1);
    var local = Folder(file);
    return &local.index.handle; // error: E60204
}
