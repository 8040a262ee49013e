// Vectors: construction, swizzles as values and places, and element-wise operators.

void show(int4 v) { printf("%d %d %d %d\n", v.x, v.y, v.z, v.w); }
void flip(inout int2 v) { v = v.yx; }
void fill(out int2 v) { v = int2(8, 9); }
struct Particle { int4 cell; }

void main()
{
    int2 pair = { 1, 2 };
    show(int4(7));
    show(int4(pair, pair.yx));
    show(int4(0, pair, 3));
    show(int4(float4(1.9, -1.9, 0.5, 3)));
    int4 v = { pair, 3, 4 };
    show(v.abgr);
    show(v.wzyx.xxzz);
    show(pair.y.xxxx);
    v.xw = v.wx;
    v.yz *= 10;
    show(v);
    v.wzy.xy = int2(5, 6);
    v.zyx[2] = 0;
    show(v);
    flip(v.xz);
    fill(v.wy);
    show(v);
    show(v++ * 2 - 1);
    show(-v % 4);
    show((v & 3) << int4(0, 1, 2, 3));
    bool4 large = v > 7;
    show(int4(large));
    show(select(!large, v, 0));
    printf("%d %d\n", int(any(large)), int(all(large)));
    Particle particles[2] = {};
    int i = 0;
    particles[i++].cell.zw += pair;
    show(particles[0].cell + i);
    vector<double, 2> mixed = pair * 0.5l;
    printf("%.1f %.1f\n", mixed[0], mixed[i]);
}
