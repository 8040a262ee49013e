// A format made at run time prints a vector or matrix in one conversion, as a literal one does.
void main()
{
    String format = "(%.1f) (%d) (%d)\n";
    printf(format, float3(1, 2, 3), int2x3(1, 2, 3, 4, 5, 6), 7);
    printf("(%.1f) (%d) (%d)\n", float3(1, 2, 3), int2x3(1, 2, 3, 4, 5, 6), 7);
}
