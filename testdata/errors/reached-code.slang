// Errors in code that main reaches, found as it is lowered.

uniform int setting;
int undefined(); // error: E45001
static NativeString text = "varies";
NativeString message() { return text; }
void small<T>() { static_assert(sizeof(T) < 4, "too large"); } // error: E41400 too large
void terse<int N>() { static_assert(N > 0, message()); } // error: E41401
To pun<To, From>(From x) { return bit_cast<To>(x); } // error: E41202

void main(int argc, NativeString* argv)
{
    small<double>();
    terse<0>();
    pun<double>(1);
    static_assert(argc > 0, "unknown"); // error: E41402
    undefined();
    printf("%d", setting); // error: E52013
}
