struct Pair
{
    int a, b;
    __init(int x) : a(x), b(x) {} // error: E20001 cannot set 'a' before its body
}
