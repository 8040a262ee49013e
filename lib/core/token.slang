/// An owned value of no size, which only the compiler names. The ownership check follows one in place of a plain variable.
struct __Token
{
    __deinit() {}
}
