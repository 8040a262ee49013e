// Initializer lists and constructions that do not fit their type.

struct Point { int x; int y; }
struct Guarded { int x; __init(int a, int b) { x = a + b; } }
struct Twice { int x; __init(int a = 1) { x = a; } __init(float b = 2) { x = 0; } }
class Node { int value; }

void build()
{
    Point a = { 1, 2, 3 }; // error: E30523
    int b[2] = { 1, 2, 3 }; // error: E30523
    float2 c = { 1, 2, 3 }; // error: E30523
    Guarded d = { 1 }; // error: E39999
    Twice e; // error: E30622
    var g = { 1, 2 }; // error: E30019 needs a type
    let h = float4(float2(1), 1); // warning: E31200
    let i = new Point(); // error: E30065
    let j = Node(); // error: E30066
}

void generic<T, let N : int>()
{
    T a[N] = { 1 }; // error: E30513
    vector<int, N> b = { 1, 2 }; // error: E30517
    matrix<float, N, N> c = { 1, 2 }; // error: E30518
}
