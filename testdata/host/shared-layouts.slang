import std;

struct Late { float x; float3 v; } // error: E61702 'Late.v' is at offset 4 on the CPU and 16 in the shader
struct Short { float3 v; }
struct Flag { bool isOn; } // error: E61702 takes 1 byte on the CPU and 4
struct Columns { column_major float4x4 m; } // error: E61702 by rows on the CPU and by columns
struct Rotation { float3x3 m; } // error: E61702 the second row of 'Rotation.m' is at offset 12 on the CPU and 16
struct Weights { float w[4]; } // error: E61702 the second element of 'Weights.w' is at offset 4 on the CPU and 16
struct Maybe { Optional<int*> p; } // error: E61702 hold in different ways
struct Pair { double d; float f; }
struct Far { Pair pair; float after; } // error: E61702 'Far.after' is at offset 16 on the CPU and 12
struct Link { Link* next; Far* far; }
struct Unbound { float x; float3 v; }

StructuredBuffer<Late> late;
StructuredBuffer<Short> shorts; // error: E61702 the second element of 'shorts' is at offset 12 on the CPU and 16
StructuredBuffer<float3> points; // error: E61702 the second element of 'points'
StructuredBuffer<Short, ScalarDataLayout> tight;
StructuredBuffer<Unbound> unused;
ConstantBuffer<Flag> flag;
ConstantBuffer<Columns> columns;
ConstantBuffer<Maybe> maybe;
cbuffer Frame { Rotation rotation; Weights weights; }
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void run(uniform Link link)
{
    result[0] = late[0].x + shorts[0].v.x + points[0].x + tight[0].v.x + float(flag.isOn) + columns.m[0][0] + float(maybe.p.hasValue) +
        rotation.m[0][0] + weights.w[1] + link.far.after;
}

void main()
{
    Late a; Short b; Flag c; Columns d; Rotation e; Weights f; Maybe g; Unbound h;
    List<float3> positions;
    positions.push(0);
    printf("%d %s", int(sizeof(Far, CDataLayout)), spirvOf(run).name);
}
