// A non-escaping value cannot be stored in a global, on the heap or in an interface-typed value.
import std;

static Span<int> kept; // error: E60112 'kept' is a global variable
static IFunc<int> callback;

void global(List<int> xs) { kept = xs.span(); } // error: E60112 in a global variable
void pointer(Span<int>* p, Span<int> s) { *p = s; } // error: E60112 through a pointer
void find(List<int> xs, out Span<int> s) { s = xs.span(); }
void handedBack(List<int> xs) { find(xs, kept); } // error: E60112 in a global variable

class Cache
{
    Span<int> seen; // error: E60112 'seen' is a class's field
    __init() {}
    __init(Span<int> s) { seen = s; } // error: E60112 in a class object
    void keep(Span<int> s) { seen = s; } // error: E60112 in a class object
}

class Wrapper<T> { T seen; }

void object(Cache c, Span<int> s)
{
    c.seen = s; // error: E60112 in a class object
    let w = new Wrapper<Span<int>>(s); // error: E60112 class
}

void list(Span<int> s)
{
    List<Span<int>> all;
    all.push(s); // error: E60112 on the heap
}

void box(MutableSpan<int> s)
{
    let b = Box<MutableSpan<int>>(s); // error: E60112 on the heap
}

void variable(int n)
{
    IFunc<int> f = [&]() => n; // error: E60112 cannot be kept in a value of type
}

IFunc<int> returned(int n)
{
    return [&]() => n; // error: E60112 cannot be kept
}

void keep(IFunc<int> f) { callback = f; }
void passOn(IFunc<int> f) { keep(f); }
void keepGeneric<F : IFunc<int>>(F f) { callback = f; }

void behindParameters(int n)
{
    passOn(() => n);
    passOn([&]() => n); // error: E60112 cannot be kept
    keepGeneric([&]() => n); // error: E60112 cannot be kept
}

void byContaining(Span<int> s)
{
    keep(() => s[0]); // error: E60112 cannot be kept
}

// It makes no difference that a value depends on nothing.
[__NonEscapable] struct Ticket { int number = 1; }
static Ticket lastTicket; // error: E60112 is a global variable

void independent()
{
    lastTicket = Ticket(2); // error: E60112 in a global variable
    callback = [&]() => 1; // error: E60112 cannot be kept
}

int use(__consuming IFunc<int> f) { return f(); }
void take(__consuming IFunc<int> f) { callback = f; }

void consumed(int n)
{
    use([&]() => n);
    take([&]() => n); // error: E60112 cannot be kept
}

void main() {}
