
// What programs for the CPU add to that.

// A Gauge logs its life, and its differential has no hooks.
struct Gauge : IDifferentiable
{
    double held;
    no_diff Val witness;
    [Differentiable] __init(double x) { held = x; }
}

struct Bag : IDifferentiable
{
    List<double> items;
    double weight;
}

// A Point holds all the numbers that a function is given, or a direction in which they move.
struct Point
{
    double at[11];

    static Point random()
    {
        Point p;
        for (int i = 0; i < 11; i++) p.at[i] = (roll(20011) - 10005.5) / 10000.0;
        return p;
    }

    Point moved(Point direction, double distance)
    {
        var p = this;
        for (int i = 0; i < 11; i++) p.at[i] += distance * direction.at[i];
        return p;
    }

    double x() { return at[0]; }
    Body body() { return { at[1], double2(at[2], at[3]), 1 }; }
    Body.Differential bodyChange() { return { at[1], double2(at[2], at[3]) }; }
    double[3] array() { return { at[4], at[5], at[6] }; }
    List<double> list() { return { at[7], at[8], at[9], at[10] }; }

    double dotAll(double x, Body.Differential body, double array[3], List<double> list)
    {
        if (list.count != 4) fail("the gradient of a list has another length", list.count, 4);
        var sum = at[0] * x + at[1] * body.mass + at[2] * body.velocity.x + at[3] * body.velocity.y;
        for (int i = 0; i < 3; i++) sum += at[4 + i] * array[i];
        for (int i = 0; i < 4; i++) sum += at[7 + i] * list[i];
        return sum;
    }
}

// The loss is a function's result and a share of what it leaves in its inout parameter.
double loss(double result, double mass, double2 velocity) { return result + 0.5 * mass + dot(velocity, double2(0.25, -0.75)); }
Body.Differential lossByBody() { return { 0.5, double2(0.25, -0.75) }; }

// An Outcome is what one run of a function gave and did.
struct Outcome
{
    double value;
    double slope;
    uint choices;
    int made;
}

static uint startDice = 0;
static int startId = 0;

void begin()
{
    dice = startDice;
    startId = lastId;
    path = 0;
}

Outcome end(double value, double slope) { return { value, slope, path ^ dice, lastId - startId }; }

void fail(NativeString what, double got, double want) { printf("%s: %.17g, not %.17g\n", what, got, want); }

void expectNear(NativeString what, double got, double want, double slack)
{
    if (!(abs(got - want) <= slack + 1e-8 * abs(want))) fail(what, got, want);
}

void expectSameRun(NativeString what, Outcome got, Outcome want)
{
    expectNear(what, got.value, want.value, 1e-9);
    if (got.choices != want.choices || got.made != want.made) fail("a derivative has other effects", got.made, want.made);
}

static const double nudge = 1e-6;

void judge(Outcome plain, Outcome forward, Outcome backward, Outcome below, Outcome above)
{
    expectSameRun("forward mode changes the value", forward, plain);
    expectSameRun("reverse mode changes the value", backward, plain);
    expectNear("reverse mode differs from forward mode", backward.slope, forward.slope, 1e-9);
    if (below.choices != plain.choices || above.choices != plain.choices) return;
    // The two one-sided differences bound the error of the central one, at a kink too.
    let left = (plain.value - below.value) / nudge;
    let right = (above.value - plain.value) / nudge;
    let slack = abs(right - left) + 1e-6 * (1 + abs(plain.value) + abs(right));
    expectNear("forward mode differs from finite differences", forward.slope, (left + right) / 2, slack);
}
