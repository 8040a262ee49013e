import std;

__extern_cpp struct Small { int n; ConstPtr<int> p; }
__extern_cpp struct Large { int n[20]; ConstPtr<Small> p; }
static Small kept;

Small initialized() { Small r = { .p = { 1, 2 } }; return r; } // warning: E60208 the result
Small assigned() { Small r = {}; r.p = { 1, 2 }; r.n = 2; return r; } // warning: E60208 the result
Large inMemory() { let r : Large = { .p = { .n = 1 } }; return r; } // warning: E60208 the result
void inGlobal() { kept.p = { 1, 2 }; } // warning: E60208 'kept.p'
void inParameter(out Small o) { o = { .p = { 1, 2 } }; } // warning: E60208 'o'
Small replaced(ConstPtr<int> q) { Small r = { .p = { 1, 2 } }; r.p = q; return r; }
int followed() { Small r = { .p = { 1, 2 } }; return *r.p + r.n; }

void loops(int k)
{
    Small array[2];
    List<Small> smalls;
    List<Large> larges;
    for (int i = 0; i < 2; i++) array[i] = { .p = { i } }; // warning: E60208 each pass
    for (int i = 0; i < 2; i++) smalls.push({ .p = { i } }); // warning: E60208 each pass
    for (int i = 0; i < 2; i++) smalls[i].p = { i }; // warning: E60208 each pass
    for (int i = 0; i < 2; i++) { Large one = { .p = { .n = i } }; larges.push(one); } // warning: E60208 each pass

    Small latest;
    for (int i = 0; i < 2; i++)
    {
        array[i] = { i, .p = { k, 1 } };
        latest = { .p = { i } };
        Small own[2];
        own[i].p = { i };
    }
}

void containers()
{
    List<NativeString> names;
    names.push(format("%d", 1)); // error: E60204 into a temporary
    names.push("literal");
    List<String> copies;
    copies.push(format("%d", 1));
}

void main() {}
