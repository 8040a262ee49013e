int onlyElsewhere()
{
    __target_switch
    {
    case cuda: return 3;
    }
}

RWStructuredBuffer<int> results;

[shader("compute")]
[numthreads(1, 1, 1)]
void run() { results[0] = onlyElsewhere(); } // error: E36107
