import std;

__global int launches; // error: E60000 cannot use the process-wide variable

[numthreads(1, 1, 1)]
void count() { launches++; }

[numthreads(1, 1, 1)]
void allocate(uniform RWStructuredBuffer<int> result)
{
    List<int> xs;
    xs.push(1); // error: E60290 needs the heap
    result[0] = xs[0];
}

[numthreads(1, 1, 1)]
void sized<T>() {}

void main()
{
    struct Local {}
    dispatch(count, 1);
    spirvOf(allocate);
    spirvOf(sized<Local>); // error: E60000 declared inside a function
}
