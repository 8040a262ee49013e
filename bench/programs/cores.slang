// Prints the least time, in microseconds, of some ways to use the pool.
import std;
import kernels.mandelbrot;

[numthreads(64, 1, 1)]
void nothing() {}

void time<F : IFunc<void>>(NativeString name, int repeats, F work)
{
    var best = double.maxValue;
    for (int round = 0; round < 20; round++)
    {
        let start = Instant.now();
        for (int i = 0; i < repeats; i++) work();
        best = min(best, start.elapsed().seconds * 1e6 / repeats);
    }
    printf("%s\t%.2f\n", name, best);
}

void main()
{
    const int side = 2048;
    List<int> image;
    image.resize(side * side);
    time("dispatch of mandelbrot, 2048 by 2048", 1, [&]() => { dispatch(run, groupsFor(run, int2(side)), output = image, side = side); });
    time("parallelFor over rows of growing cost", 1, [&]() =>
    {
        parallelFor(side, [&](int y) => { for (int x = 0; x < y; x++) image[y * side + x] = int(1000 * sin(float(x + y))); });
    });
    time("dispatch of 16 empty groups", 1000, () => { dispatch(nothing, 16); });
}
