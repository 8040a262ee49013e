// Functions that are defined by C text.
struct Pair { int a; float2 b; }

void show(float v)
{
    __requirePrelude("#include <stdio.h>");
    __intrinsic_asm R"(printf("v is %g\n", $0))";
}

int twice(int x)
{
    __requirePrelude("#include <stdlib.h>");
    __requirePrelude(R"(static int twiceOf(int x) { return 2 * abs(x); } /* std::abs */)");
    __intrinsic_asm "twiceOf($0)";
}

[RequirePrelude(cpp, "#include <string.h>")]
void clear<T>(inout T value) { __intrinsic_asm "memset($0, 0, sizeof *$0)"; }

T larger<T>(T a, T b)
{
    __target_switch
    {
    case cpp: __intrinsic_asm "($T0)($0 > $1 ? $0 : $1)";
    default: return a;
    }
}

NativeString tail(NativeString text, int c)
{
    __requirePrelude("#include <string.h>");
    __intrinsic_asm "strchr($*0)";
}

float parts(Pair p, int numbers[20]) { __intrinsic_asm "$0.a + ($0).b.y + $1[2]"; }
int lanes(float3 v) { __intrinsic_asm "$N0 * sizeof($S0)"; }

__target_intrinsic(cpp, "$0 + 1") int next(int x);

extension Pair
{
    int first() { __intrinsic_asm "$0.a"; }
}

// What never runs may be for another compiler.
void unused()
{
    __requirePrelude("#include <no_such_header.h>");
    __intrinsic_asm "std::abort()";
}

void main()
{
    show(1.5);
    Pair p = { 1, { 2, 3 } };
    int numbers[20] = { 10, 20, 30 };
    printf("%d %g %d %s %g %d %d\n", twice(-4), larger(1.5, 2.5), larger(7, 3), tail("a=b", '='), parts(p, numbers), lanes(float3(0)), p.first());
    clear(p);
    printf("%d\n", next(p.a));
}
