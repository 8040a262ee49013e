bool before<T : IComparable>(T a, T b) { return a < b; }

void main()
{
    int numbers[2] = { 1, 2 };
    storeAligned<4>(&numbers[1], 5);
    let frozen = (ImmutablePtr<int>)(&numbers[1]);
    printf("%d %d\n", loadAligned<4>(&numbers[0]), *frozen);
    printf("%d %d\n", int(before(&numbers[0], &numbers[1])), int(before(&numbers[1], &numbers[1])));

    NativeString blank;
    NativeString word = "word";
    printf("%d %d %c\n", blank.length, word.getLength(), *(uint8_t*)word.getBuffer());
}
