// Fits a polynomial to the points in a file by gradient descent, and plots both.
//
//     slango run examples/fit/fit.slang -- examples/fit/points.txt 6 fit.svg
//
// The count of coefficients is known only at run time, and the loops have no bound. Nothing is freed by hand.
import std;

/// Sums Chebyshev polynomials, which are far easier to descend on than powers of x. x runs from -1 to 1.
[Differentiable]
float curve(List<float> coefficients, no_diff float x)
{
    float sum = 0, term = 1, previous = x;
    for (let c in coefficients)
    {
        sum += c * term;
        let next = 2 * x * term - previous;
        previous = term;
        term = next;
    }
    return sum;
}

[Differentiable]
float meanSquaredError(List<float> coefficients, no_diff List<float2> points)
{
    float total = 0;
    for (let point in points)
    {
        let miss = curve(coefficients, point.x) - point.y;
        total += miss * miss;
    }
    return total / float(points.count);
}

/// Descends with momentum. `unit` is the height in the file that stands for 1, for the progress report.
List<float> fit(List<float2> points, int64_t count, float unit)
{
    List<float> coefficients, velocity;
    coefficients.resize(count);
    velocity.resize(count);
    let rate = 0.5 / float(count);
    for (int step = 0; step <= 400; step++)
    {
        var pair = diffPair(coefficients);
        let error = value_and_bwd_diff(meanSquaredError)(pair, points, 1);
        if (step % 100 == 0)
            printf("step %3d: typical error %.3f\n", step, sqrt(error) * unit);
        for (int i = 0; i < count; i++)
        {
            velocity[i] = 0.9 * velocity[i] - rate * pair.d[i];
            coefficients[i] += velocity[i];
        }
    }
    return coefficients;
}

struct BadPoint { int line; }

/// Reads lines of two numbers. Blank lines, and those that start with '#', are skipped.
List<float2> parsePoints(String text) throws BadPoint
{
    List<float2> points;
    int number = 0;
    for (let line in text.replace("\xEF\xBB\xBF", "").lines())
    {
        number++;
        let words = line.replace(",", " ").split();
        if (words.isEmpty || words[0].startsWith("#"))
            continue;
        let x = parseFloat(words[0]);
        let y = parseFloat(words.last);
        if (words.count != 2 || !x.hasValue || !y.hasValue || !isfinite(float(x.value)) || !isfinite(float(y.value)))
            throw BadPoint(number);
        points.push(float2(float(x.value), float(y.value)));
    }
    return points;
}

/// Moves the points into the square from -1 to 1, and returns half of their former width and height.
float2 normalizePoints(inout List<float2> points)
{
    var low = points[0];
    var high = points[0];
    for (let point in points)
    {
        low = min(low, point);
        high = max(high, point);
    }
    let radius = select(high > low, (high - low) / 2, float2(1));
    for (inout point in points)
        point = (point - (low + high) / 2) / radius;
    return radius;
}

String plot(List<float2> points, List<float> coefficients)
{
    let place = (float x, float y) => float2(320 + 300 * x, 200 - 160 * y);
    String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 400'>\n<rect width='640' height='400' fill='white'/>\n";
    for (let point in points)
    {
        let at = place(point.x, point.y);
        svg += format("<circle cx='%.1f' cy='%.1f' r='3' fill='steelblue'/>\n", at.x, at.y);
    }
    svg += "<polyline fill='none' stroke='crimson' stroke-width='2' points='";
    for (int i = -100; i <= 100; i++)
    {
        let at = place(float(i) / 100, curve(coefficients, float(i) / 100));
        svg += format("%.1f,%.1f ", at.x, at.y);
    }
    return svg + "'/>\n</svg>\n";
}

int fail(String message) throws IOError
{
    try File.standardError().writeLine(message);
    return 1;
}

int main() throws IOError
{
    let words = arguments();
    let count = words.count == 4 ? parseInt(words[2]).valueOr(0) : 0;
    if (count < 1)
        return try fail("usage: fit POINTS COEFFICIENTS PLOT.svg");
    do
    {
        var points = try parsePoints(try readFile(words[1]));
        if (points.isEmpty)
            return try fail(format("%s has no points", words[1]));
        let radius = normalizePoints(points);
        try writeFile(words[3], plot(points, fit(points, count, radius.y)));
    }
    catch (bad: BadPoint)
    {
        return try fail(format("%s:%d: expected two numbers", words[1], bad.line));
    }
    return 0;
}
