// The exported form of main takes the command line and gives the exit code.

// exit: 3
export __extern_cpp int main(int argc, NativeString* argv)
{
    defer printf("leaving\n");
    printf("%d\n", argc);
    return argc + 2;
}
