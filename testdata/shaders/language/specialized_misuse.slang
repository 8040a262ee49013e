// Inference can carry a length that the pipeline decides to places that need it now.
[vk::constant_id(0)] const int count = 3;
RWStructuredBuffer<int> results;

int unrolled<let n : int>(int values[n])
{
    int sum = 0;
    $for (i in Range(0, n)) sum += values[i]; // error: E60000 a specialization constant decides it
    return sum;
}

int matched<let n : int>(int values[n])
{
    switch (values[0]) { case n: return 1; } // error: E60000 a specialization constant decides it
    return 0;
}

int measured<T>(T value) { return sizeof(T); } // error: E60000 not known at compile time

[numthreads(1, 1, 1)]
void main()
{
    int values[count] = {};
    printf("%d", values); // error: E60000 cannot print
    results[0] = unrolled(values) + matched(values) + measured(values);
    results[1] = reinterpret<int3>(values).x; // error: E41014 cannot be packed
}
