// An object starts as zeros, so its plain fields need no defaults, even with a __deinit.
class Counter
{
    int count;
    float weights[2];
    __deinit() { printf("%d %.1f\n", count, weights[1]); }
}

void main()
{
    let counter = new Counter();
    counter.count++;
}
