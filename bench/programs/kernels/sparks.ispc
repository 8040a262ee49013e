#include "kernel.isph"

struct Spark
{
    float px, py, pz, vx, vy, vz, age, mass;
};

KERNEL
{
    BUFFERS(Spark, Spark);
    foreach (i = 0 ... side * side / 4)
    {
        float3 p = make3(input[i].px, input[i].py, input[i].pz), v = make3(input[i].vx, input[i].vy, input[i].vz);
        float age = input[i].age + 0.1f, mass = input[i].mass;
        if (age > 1)
        {
            p = 0.5f;
            v = (v + 0.1f) / length3(v + 0.1f);
            age = 0;
        }
        v -= (v * length3(v) / (mass + 1) + make3(0, 9.8f, 0)) * 0.1f;
        p += v * 0.1f;
        if (p.y < 0)
        {
            p.y = -p.y;
            v = make3(v.x, -v.y, v.z) * 0.8f;
        }
        Spark s = {p.x, p.y, p.z, v.x, v.y, v.z, age, mass};
        output[i] = s;
    }
}
