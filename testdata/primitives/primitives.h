// The test binds each of these to the primitive of its name.
typealias Bytes = Ptr<uint8_t>;
__extern_cpp Bytes allocate(int64_t size);
__extern_cpp Bytes reallocate(Bytes block, int64_t size);
__extern_cpp void deallocate(Bytes block);
__extern_cpp Bytes allocateObject(int64_t size);
__extern_cpp void freeObject(Bytes object, int64_t size);
__extern_cpp void countRetain();
__extern_cpp void countRelease();
__extern_cpp void moveBytes(Bytes to, NativeString from, int64_t size);
__extern_cpp int compareBytes(NativeString a, NativeString b, int64_t size);
__extern_cpp int64_t findByte(NativeString bytes, int64_t size, int byte);
__extern_cpp int64_t parseFloat(NativeString bytes, int64_t size, Ptr<double> result);
__extern_cpp int atomicAdd32(Ptr<int> word, int amount);
__extern_cpp int atomicLoad32(Ptr<int> word);
__extern_cpp int atomicCompareExchange32(Ptr<int> word, int expected, int desired);
__extern_cpp int64_t startThread(functype(Bytes) -> void function, Bytes argument);
__extern_cpp void joinThread(int64_t thread);
__extern_cpp void lockMutex(Ptr<int> mutex);
__extern_cpp void unlockMutex(Ptr<int> mutex);
__extern_cpp int processorCount();
__extern_cpp void write(int stream, NativeString bytes, int64_t size);
__extern_cpp int64_t openFile(Bytes path, int mode);
__extern_cpp int64_t readFile(int64_t file, Bytes buffer, int64_t size);
__extern_cpp int64_t readLine(int64_t file, Bytes buffer, int64_t size);
__extern_cpp int64_t writeFile(int64_t file, NativeString bytes, int64_t size);
__extern_cpp int64_t seekFile(int64_t file, int64_t offset, int origin);
__extern_cpp int64_t flushFile(int64_t file);
__extern_cpp int64_t closeFile(int64_t file);
__extern_cpp int64_t removeFile(Bytes path);
__extern_cpp int argumentCount();
__extern_cpp NativeString argument(int index);
__extern_cpp NativeString environmentVariable(NativeString name);
__extern_cpp int64_t monotonicClock();
__extern_cpp void sleep(int64_t nanoseconds);
__extern_cpp uint64_t entropy();
__extern_cpp void exit(int code);

int64_t lengthOf(NativeString text) {
    int64_t size = 0;
    while (((Bytes)text)[size] != 0) size++;
    return size;
}

static uint8_t pathBuffer[1024];

// Returns a path in the test's directory, which lasts until the next call.
Bytes path(NativeString name) {
    let size = lengthOf(argument(1));
    moveBytes(&pathBuffer[0], argument(1), size);
    pathBuffer[size] = 47;
    moveBytes(&pathBuffer[size + 1], name, lengthOf(name) + 1);
    return &pathBuffer[0];
}
