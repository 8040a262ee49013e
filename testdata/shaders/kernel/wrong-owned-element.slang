struct Guard
{
    int id = 0;
    __deinit() {}
}

RWStructuredBuffer<Guard> guards;

[shader("compute")]
[numthreads(1, 1, 1)]
void run() { guards[0].id = 1; } // error: E60206 cannot hold the owned type
