

static uint dice = 0;

int roll(int sides)
{
    dice = dice * 1664525u + 1013904223u;
    return int(dice >> 16) % sides;
}

bool flip() { return roll(2) == 0; }
double drawn() { return (roll(20011) - 10005.5) / 10000.0; }

RWStructuredBuffer<double2> slopes;

[shader("compute")]
[numthreads(8, 1, 1)]
void main(uint thread : SV_DispatchThreadID)
{
    dice = thread * 7919u;
    let x = diffPair(drawn(), drawn());
    let body = diffPair(Body(drawn(), double2(drawn(), drawn()), 1), Body.Differential(drawn(), double2(drawn(), drawn())));
    double values[3] = { drawn(), drawn(), drawn() };
    double changes[3] = { drawn(), drawn(), drawn() };
    let start = dice;

    var moved = body;
    let forward = fwd_diff(subject)(x, moved, diffPair(values, changes), diffPair(changes)).d + moved.d.mass;

    dice = start;
    var byX = x;
    var byBody = diffPair(body.p, Body.Differential(1, double2(0)));
    var byValues = diffPair(values);
    var unused = diffPair(changes);
    bwd_diff(subject)(byX, byBody, byValues, unused, 1.0);
    var backward = byX.d * x.d + byBody.d.mass * body.d.mass + dot(byBody.d.velocity, body.d.velocity);
    for (int i = 0; i < 3; i++) backward += byValues.d[i] * changes[i];
    slopes[thread] = double2(forward, backward);
}
