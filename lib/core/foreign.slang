// What declarations of C, and allocators, need.

/// C's `const T*`.
typealias ConstPtr<T> = Ptr<T, Access.Read>;

/// The type of the parameter that `...` spells.
struct __CVarArgs {}

extension NativeString
{
    __subscript(int64_t index) -> int8_t { get { return __convert<Ptr<int8_t>>(this)[index]; } }
}

/// Copies the text in an array of characters, which has no NUL if it is full.
String __textOfChars(NativeString chars, int64_t room)
{
    let bytes = __convert<Ptr<uint8_t>>(chars);
    int64_t size = 0;
    while (size < room && bytes[size] != 0) size++;
    return __copyText(bytes, size);
}

/// The stride of a T that is to be put on the heap. It is an error if the heap cannot align one.
__intrinsic_op(heapStrideOf) int64_t __heapStrideOf<T>();

// slangc's older spellings of a type's extent in the CPU's memory, which allocators use.
int __naturalStrideOf<T>() { return int(__strideOf<T>()); }
int __alignOf<T>() { return int(__strideOf<Tuple<uint8_t, T>>() - __strideOf<T>()); }
int __sizeOf<T>() { return int(__strideOf<T>()); }
