// A raw pointer cannot be kept from a temporary, or returned from a local.
import std;

List<int> numbers() { return { 1, 2 }; }
String greeting() { return "hello"; }
int first(int* p) { return *p; }
struct View { int* start; }

int passes() { return first(numbers().data); }
int* fromParameter(List<int> xs) { return xs.data; }
int* element() { List<int*> pointers = { nullptr }; return pointers[0]; }

void stores() { int* p = numbers().data + 1; } // error: E60204 pointer into a temporary
void storesInField() { View view = { numbers().data }; } // error: E60204 pointer into a temporary
void assigns(out NativeString text) { text = greeting(); } // error: E60204 pointer into a temporary
int* returnsData() { let xs = numbers(); return xs.data; } // error: E60204 pointer into 'xs'
int* returnsAddress() { int x = 1; return &x; } // error: E60204 pointer into 'x'
