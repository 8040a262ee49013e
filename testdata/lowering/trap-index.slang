// exit: 134
// stderr: trap-index.slang:6: error: index out of range
void main()
{
    int xs[3] = { 1, 2, 3 };
    for (int i = 1; ; i--) printf("%d\n", xs[i]);
}
