// Slang's sizeof leaves out the padding at the end of a struct, and C's does not.
struct Entry { double key; int value; }
struct Full { double key; int value; int next; }
__extern_cpp struct FromC { double key; int value; }

void main()
{
    printf("%d\n", sizeof(Entry)); // warning: E60626 this is 12, but each 'Entry' in an array takes 16 bytes
    printf("%d %d %d %d\n", sizeof(Entry, CDataLayout), sizeof(Entry[2]), sizeof(Full), sizeof(FromC));
}
