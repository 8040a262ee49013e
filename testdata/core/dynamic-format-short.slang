// exit: 134
// stderr: the format has more conversions than arguments

void main()
{
    let format = "%d" + " %d\n";
    printf(format, 1, 2);
    printf(format, 1);
}
