import std;

int size() { __intrinsic_asm "static_cast<int>(1)"; } // error: E60624 is C++ (it has 'static_cast<')
int same(int x) { __intrinsic_asm "ret $0"; } // error: E60624 is LLVM IR
int second(int x) { __intrinsic_asm "$1"; } // error: E60625 names no parameter
int prefix(int x) { __intrinsic_asm "$P_abs($0)"; } // error: E60625 '$P'
void strings() { __requirePrelude("#include <string>"); } // error: E60624 is C++

ConstPtr<int> numbers() { return { 1, 2 }; } // error: E60204

export __extern_cpp int scaled(int x) { return x; }
export __extern_cpp float scaled(float x) { return x; } // error: E30201 C has no overloads

[CAlign(64)] __extern_cpp struct Line { int n; }
class Cached { Line lines[2]; } // error: E60000 aligns to only 16

void main()
{
    let cached = new Cached();
    let boxed = Box<Line>({ 1 }); // error: E60000 aligns to only 16
    size(); same(1); second(1); prefix(1); strings();
}
