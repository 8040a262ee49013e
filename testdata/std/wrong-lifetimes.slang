import std;

void viewOfChangedString()
{
    var text = "a b";
    let word = text.trim();
    text += "c"; // error: E60110 'word' depends on it
    printf("%lld\n", word.count);
}

void mapGrowsInItsLoop(inout Map<int, int> map)
{
    for (let entry in map) map[entry.key + 1] = entry.value; // error: E60106 a loop goes through it
    for (let entry in map) map[entry.value, 0]++; // error: E60106 a loop goes through it
}

void borrowingThread()
{
    int count = 0;
    let thread = Thread([&]() => { count++; }); // error: E60112 cannot be stored
}

void groupOutlivesCapture()
{
    ThreadGroup group;
    {
        int count = 0;
        group.spawn([&]() => { count++; }); // error: E60111 outlives 'count'
    }
}

MutexGuard<int> guardOutlivesMutex()
{
    let mutex = Mutex<int>(0);
    return mutex.lock(); // error: E60111 depends on 'mutex'
}

void useAfterClose() throws IOError
{
    var file = try File("a");
    try file.close();
    try file.flush(); // error: E60100 moved
}

void main()
{
    viewOfChangedString();
    borrowingThread();
}
