void main()
{
    (() => { __intrinsic_asm "f()"; })(); // error: E60625 lambda
}
