// only: vulkan
struct Job { functype(int) -> int step; int start; }
RWStructuredBuffer<Job> jobs;

[shader("compute")] [numthreads(1, 1, 1)]
void run()
{
    jobs[0].start++;
    jobs[1] = jobs[0]; // error: E60290 no function values
}
