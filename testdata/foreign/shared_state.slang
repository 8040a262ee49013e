__extern_cpp struct Job { [CVolatile] int done; }
[CVolatile] __extern_cpp __global int stage;
__extern_cpp void start(int* done);
__extern_cpp int call_first(int x, ...);
__extern_cpp void count(uint64_t* n);

int twice(int x) { return 2 * x; }

void main()
{
    Job job = {};
    start(&job.done);
    while (stage == 0) {}
    stage = 2;
    while (job.done == 0) {}

    size_t n = 1;
    count(&n);
    printf("%d %d\n", call_first(21, twice), int(n));
}
