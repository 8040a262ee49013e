// What the rules on a __deinit that calls a [&] lambda, and on a lambda that reads an inout argument, leave alone.
import std;

struct Later<F : IFunc<void>>
{
    F work;
    __deinit() { work(); }
}

Later<F> later<F : IFunc<void>>(F work) { return { work }; }
void run<T>(__consuming T guard) {}

struct Log { List<int> seen; List<int> items; }

void otherField()
{
    Log log = { {}, { 1, 2 } };
    for (let x in log.items)
    {
        let note = later([&]() => { log.seen.push(x); });
    }
    printf("%lld\n", log.seen.count);
}

void movedAway()
{
    List<int> xs;
    let grow = later([&]() => { xs.push(3); });
    run(grow);
    let ys = __move(xs);
    printf("%d\n", ys[0]);
}

void insideLambda()
{
    List<String> xs;
    let outer = [&]() =>
    {
        let grow = later([&]() => { xs.push("last"); });
        let first = later([&]() => { xs.push("first"); });
        later([&]() => { xs.push(String("at") + " once"); });
    };
    outer();
    printf("%s, %s, %s\n", xs[0], xs[1], xs[2]);
}

void readWhileSorted()
{
    List<int> xs = { 3, 1, 2 };
    xs.sort([&](int a, int b) => a % xs.count < b % xs.count);
    printf("%d %d %d\n", xs[0], xs[1], xs[2]);
}

void restart<F : IFunc<int64_t>>(inout List<int> xs, F count)
{
    let old = exchange(xs, {});
    printf("%lld %lld\n", old.count, count());
}

void readWhileExchanged()
{
    List<int> xs = { 1 };
    restart(xs, [&]() => xs.count);
}

void main()
{
    otherField();
    movedAway();
    insideLambda();
    readWhileSorted();
    readWhileExchanged();
}
