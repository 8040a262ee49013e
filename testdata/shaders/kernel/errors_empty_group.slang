// only: cpu
[SpecializationConstant] const int width = 0;

[shader("compute")] [numthreads(width, 1, 1)] // error: E31102 from 1 to
void run() {}
