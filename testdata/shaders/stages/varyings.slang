// Values of every shape reach the fragment shader as the vertex shader wrote them.
// draw: 1 1 3
// expect: target float 1234 56 789 1
struct Pair { float weight; int count; }
enum Side { Left, Right }

struct Corner
{
    float4 position : SV_Position;
    nointerpolation Pair pairs[2];
    nointerpolation float2x3 grid;
    nointerpolation row_major float3x2 rows;
    bool flag;
    uint8_t small;
    Side side;
    Conditional<float4, false> absent;
    nointerpolation Conditional<float, true> present;
    Optional<int> maybe;
}

[shader("vertex")]
void place(uint index : SV_VertexID, out Corner corner)
{
    corner.position = float4(float2(index & 1, index >> 1) * 4 - 1, 0, 1);
    corner.pairs = { { 1000, 200 }, { 30, 4 } };
    corner.grid = float2x3(0, 0, 50, 0, 0, 0);
    corner.rows = float3x2(0, 0, 0, 0, 0, 6);
    corner.flag = true;
    corner.small = uint8_t(80);
    corner.side = Side.Right;
    corner.absent = float4(1);
    corner.present = 700.0;
    corner.maybe = 9;
}

float sum(Pair pairs[2], int count)
{
    float total = 0;
    for (int i = 0; i < count; i++) total += pairs[i].weight + float(pairs[i].count);
    return total;
}

[shader("fragment")]
float4 shade(Corner corner) : SV_Target
{
    let one = int(corner.side);
    return float4(
        sum(corner.pairs, one + 1),
        corner.grid[one - 1][2] + corner.rows[2][one],
        corner.present.get().value + float(corner.small) + float(corner.maybe.value),
        corner.flag ? 1.0 : 0.0);
}
