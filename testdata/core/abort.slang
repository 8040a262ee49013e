// exit: 134
// stderr: 3 is odd

void main()
{
    defer printf("an abort is no scope exit\n");
    printf("before\n");
    abort("%d is %s", 3, "odd");
}
