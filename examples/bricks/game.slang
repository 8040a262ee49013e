// The rules. They know nothing of windows or GPUs.
module game;
import std;
import shaders;

public struct Rectangle
{
    public float2 center, halfSize;
}

public struct Brick
{
    public Rectangle box;
    public uint color;
    public int hitsLeft;
}

public enum Phase { Serving, Playing, Paused, Over }

public static const float ballRadius = 7;
/// The score has the space above this.
public static const float ceiling = 44;

static const float paddleSpeed = 620;
static const uint rowColors[] = { 0xff5470, 0xff8e3c, 0xffd23f, 0x3bceac, 0x3da9fc, 0x9d6bff };

public struct Game
{
    public Phase phase = Phase.Serving;
    public int score = 0, lives = 3, level = 0;
    public Rectangle paddle = { float2(fieldSize.x / 2, fieldSize.y - 36), float2(56, 7) };
    public float2 ball = 0;
    public List<Brick> bricks;
    /// Those that have yet to be shown.
    public List<Burst> bursts;

    float2 heading = 0;
    uint particlesUsed = 0;

    public __init() { startLevel(); }

    /// Serves, pauses, resumes or starts again.
    [mutating] public void act()
    {
        switch (phase)
        {
        case Phase.Serving:
            heading = normalize(float2(0.4, -1));
        case Phase.Paused:
            phase = Phase.Playing;
            break;
        case Phase.Playing:
            phase = Phase.Paused;
            break;
        case Phase.Over:
            this = Game();
        }
    }

    [mutating] public void movePaddleTo(float x)
    {
        if (phase != Phase.Paused)
            paddle.center.x = clamp(x, paddle.halfSize.x, fieldSize.x - paddle.halfSize.x);
    }

    /// Plays a time so short that the ball cannot pass through anything. `steering` is from -1 to 1.
    [mutating] public void advance(float seconds, float steering)
    {
        movePaddleTo(paddle.center.x + steering * paddleSpeed * seconds);
        if (phase == Phase.Serving)
            ball = paddle.center - float2(0, paddle.halfSize.y + ballRadius);
        if (phase != Phase.Playing) return;

        ball += heading * min(340 + 40 * level, 700) * seconds;
        if (ball.x < ballRadius) heading.x = abs(heading.x);
        if (ball.x > fieldSize.x - ballRadius) heading.x = -abs(heading.x);
        if (ball.y < ceiling + ballRadius) heading.y = abs(heading.y);
        if (heading.y > 0 && touches(paddle))
        {
            // The nearer to an end it lands, the flatter it leaves.
            heading = normalize(float2(1.5 * (ball.x - paddle.center.x) / paddle.halfSize.x, -1));
            scatter(Rectangle(ball, float2(4)), 0xffffff, 40);
        }
        hitBricks();
        if (ball.y > fieldSize.y)
        {
            scatter(Rectangle(ball, float2(30, 4)), 0xff5470, 1500);
            phase = --lives > 0 ? Phase.Serving : Phase.Over;
        }
    }

    bool touches(Rectangle box) { return length(max(abs(ball - box.center) - box.halfSize, 0)) < ballRadius; }

    [mutating] void hitBricks()
    {
        for (int i = 0; i < bricks.count; i++)
        {
            let box = bricks[i].box;
            if (!touches(box)) continue;
            let away = ball - box.center;
            let depth = box.halfSize - abs(away);
            let axis = depth.x < depth.y ? 0 : 1;
            if (heading[axis] * away[axis] > 0) continue; // It is already leaving.
            heading[axis] *= -1;
            score += 10 * level;
            let isBroken = --bricks[i].hitsLeft == 0;
            scatter(box, bricks[i].color, isBroken ? 700 : 80);
            if (isBroken) bricks.swapRemove(i);
            if (bricks.isEmpty) startLevel();
            return;
        }
    }

    /// Each level has one more row of bricks that take two hits.
    [mutating] void startLevel()
    {
        level++;
        phase = Phase.Serving;
        for (int row = 0; row < rowColors.getCount(); row++)
            for (int column = 0; column < 11; column++)
                bricks.push(Brick(Rectangle(float2(60 + 68 * column, 110 + 28 * row), float2(31, 11)), rowColors[row], row < level - 1 ? 2 : 1));
    }

    [mutating] void scatter(Rectangle box, uint color, uint count)
    {
        bursts.push(Burst(box.center, box.halfSize, color, particlesUsed % particleCount, count, particlesUsed));
        particlesUsed += count;
    }
}
