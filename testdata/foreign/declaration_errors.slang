import std;

__extern_cpp struct Handle;
__extern_cpp struct Holder { Handle inside; } // error: E60621 fields of 'Handle'
__extern_cpp void byValue(Handle h); // error: E60621
__extern_cpp union Owner { int n; String text; } // error: E60620 cannot hold a 'String'
__extern_cpp union Preset { int n = 1; } // error: E60620 default
[CPacked] struct Plain { int n; } // error: E60620 only to what is declared
[CAlign(3)] __extern_cpp struct Odd { int n; } // error: E60620 power of two
[CName("a b")] __extern_cpp void spaced(); // error: E60620 a symbol
void own(int n, ...) {} // error: E60620 only a function that C defines
__extern_cpp void bare(...); // error: E60620 before '...'
__extern_cpp void fails() throws int; // error: E60620 cannot throw
__extern_cpp struct Real { float f : 3; } // error: E31301

[UnscopedEnum] __extern_cpp enum Usage : uint { Vertex = 1 }
[UnscopedEnum] __extern_cpp enum Stage : uint { Compute = 32 }
__extern_cpp union Value { int whole; float real; }
__extern_cpp struct Info { int a; Value value; uint bits : 3; }
__extern_cpp void log(NativeString format, ...);
__extern_cpp void fill(int* numbers);
__extern_cpp __global const int limit;
struct Built { int a; __init() { a = 1; } }

void uses(Optional<int> maybe, Span<int> view, Info info)
{
    log("", maybe); // error: E60622 'Optional<int>'
    log("", { 1 }); // error: E60622
    let fixed : int[2] = { 1, 2 };
    fill(fixed); // error: E30019
    fill(&fixed[0]); // error: E30019
    fill(view); // error: E30019
    limit = 1; // error: E30011
    Usage usage = Compute; // error: E30019
    let size = sizeof(Handle); // error: E30099
    let address = &info.bits; // error: E31160
    Info a = { .b = 1 }; // error: E30027 no field 'b'
    Info b = { .a = 1, .a = 2 }; // error: E60623 set twice
    Info c = { .value.whole = 1, .value.real = 2 }; // error: E60623 only one member
    Info d = { .a.x = 1 }; // error: E60623 'int'
    Info f = { .value.whole = 1, 2 }; // error: E60623 needs the name
    Built e = { .a = 1 }; // error: E60623 declares no initializer
}

__extern_cpp struct Halves { half2 pair; }
__extern_cpp half halfResult(); // error: E60620 '_Float16'
__extern_cpp void halfParameter(Halves h); // error: E60620 '_Float16'
__extern_cpp void halvesByAddress(half* one, half two[2], inout Halves h);
struct NotOfC { [CVolatile] int n; } // error: E60620 [CVolatile] applies only

struct Texture { uint id; __deinit() {} }
struct Material { Texture albedo; }
__extern_cpp void draw(Material m); // error: E60620 which C would not run
__extern_cpp void drawByAddress(ConstPtr<Material> m, inout Texture t);
__extern_cpp void onLine(functype(String) -> void callback); // error: E60620 C's text is a pointer
export __extern_cpp void greet(String name) {} // error: E60620 C's text is a pointer
