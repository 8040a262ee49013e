[SpecializationConstant] const double width = 3;

[shader("compute")] [numthreads(width, 1, 1)] // error: E31102 must be an integer
void run() {}
