// Reference counting. The compiler calls these functions from the code that it writes for each class.
// The atomic operations become plain ones in a program that has only one thread.

/// The first eight bytes of every object. Both counts leave one out, so that a new header is all zeros.
struct __ObjectHeader
{
    /// The number of references, less one. It is negative once the object has begun to die.
    int strong;
    /// The number of weak references. The others together count as the one that is left out.
    int weak;
}

__intrinsic_op(atomicAdd32) int __addToCount(Ptr<int> count, int amount);
__intrinsic_op(atomicLoad32) int __loadCount(Ptr<int> count);
__intrinsic_op(atomicCompareExchange32) int __exchangeCount(Ptr<int> count, int expected, int desired);
__intrinsic_op(countRetain) void __countRetain();
__intrinsic_op(countRelease) void __countRelease();
__intrinsic_op(freeObject) void __freeObject(Ptr<uint8_t> storage, int64_t size);

/// The header of an object that a weak reference is to watch.
__intrinsic_op(watchObject) Ptr<__ObjectHeader> __watchObject<C>(C object);

/// The reference for which a count has just been added to `header`.
__intrinsic_op(adoptObject) C __adoptObject<C>(Ptr<__ObjectHeader> header);

/// The bytes that an object of the class C takes, with its header.
__intrinsic_op(objectSize) int64_t __objectSize<C>();

/// The most that a count may be. The margin leaves room for threads that pass it at once.
static const int __maxCount = 0x7FFF0000;

/// What is added to the strong count of a dying object, so that the references which its `__deinit` makes leave it negative.
static const int __dying = -0x40000000;

[ForceInline]
void __increment(Ptr<int> count)
{
    if (__addToCount(count, 1) >= __maxCount) __trap("an object has too many references");
}

[ForceInline]
void __retain(Ptr<__ObjectHeader> header)
{
    __countRetain();
    __increment(&header->strong);
}

/// Retains an object unless it has begun to die.
bool __tryRetain(Ptr<__ObjectHeader> header)
{
    var count = __loadCount(&header->strong);
    while (count >= 0)
    {
        if (count >= __maxCount) __trap("an object has too many references");
        let found = __exchangeCount(&header->strong, count, count + 1);
        if (found == count)
        {
            __countRetain();
            return true;
        }
        count = found;
    }
    return false;
}

/// Gives up a reference, and says whether it was the last.
[ForceInline]
bool __release(Ptr<__ObjectHeader> header)
{
    __countRelease();
    return __addToCount(&header->strong, -1) == 0;
}

/// Gives up a weak reference, or the storage of a dead object. Whichever comes last frees it.
[ForceInline]
void __releaseStorage(Ptr<__ObjectHeader> header, int64_t size)
{
    if (__loadCount(&header->weak) == 0 || __addToCount(&header->weak, -1) == 0)
        __freeObject(__convert<Ptr<uint8_t>>(header), size);
}

[ForceInline]
void __beginDying(Ptr<__ObjectHeader> header) { __addToCount(&header->strong, __dying); }

[ForceInline]
void __endDeinit(Ptr<__ObjectHeader> header)
{
    if (__loadCount(&header->strong) != __dying - 1) __trap("'this' was stored during '__deinit', so it would outlive its object");
}

/// Gives up the first reference to an object whose initializer has thrown, and its storage.
void __abandon(Ptr<__ObjectHeader> header, int64_t size)
{
    if (__addToCount(&header->strong, -1) != __dying) __trap("an initializer threw after storing 'this', which would outlive its object");
    __releaseStorage(header, size);
}

// A dead object has no use for its strong count but to be negative, so the release of a long chain keeps a number there.

[ForceInline]
int __noteOf(Ptr<__ObjectHeader> header) { return -1 - __loadCount(&header->strong); }

[ForceInline]
void __setNote(Ptr<__ObjectHeader> header, int note) { __addToCount(&header->strong, __noteOf(header) - note); }
