// What a game looks like.
module scene;
import std;
import game;
import shaders;

// The dots of each, as a Sprite takes them.
static const uint digits[] = { 0x7b6f, 0x2c97, 0x73e7, 0x72cf, 0x5bc9, 0x79cf, 0x79ef, 0x7252, 0x7bef, 0x7bcf };
static const uint letters[] = {
    0x2bed, 0x6bae, 0x3923, 0x6b6e, 0x79a7, 0x79a4, 0x396b, 0x5bed, 0x7497, 0x126a, 0x5bad, 0x4927, 0x5fed,
    0x6b6d, 0x2b6a, 0x6ba4, 0x2b73, 0x6bad, 0x388e, 0x7492, 0x5b6f, 0x5b6a, 0x5bfd, 0x5aad, 0x5a92, 0x72a7,
};

static const uint textColor = 0xe8ecff;

/// Writes capitals and digits. `anchor` is the part of the width that lies left of `at`.
void write(inout List<Sprite> sprites, String text, float2 at, float anchor, float dotSize)
{
    let advance = 4 * dotSize;
    var center = at + float2(1.5 * dotSize - anchor * (advance * text.count - dotSize), 0);
    for (let c in text.bytes())
    {
        if (c != ' ')
            sprites.push(Sprite(center, dotSize * float2(1.5, 2.5), textColor, c >= 'A' ? letters[c - 'A'] : digits[c - '0'], 0, 0));
        center.x += advance;
    }
}

Sprite box(Rectangle r, uint color, float radius, float glow) { return Sprite(r.center, r.halfSize, color, 0, radius, glow); }

/// Returns the sprites from back to front.
public List<Sprite> spritesOf(Game game)
{
    List<Sprite> sprites = { box(Rectangle((fieldSize + float2(0, ceiling)) / 2, (fieldSize - float2(0, ceiling)) / 2), 0x121629, 0, 0) };
    for (let brick in game.bricks)
    {
        sprites.push(box(brick.box, brick.color, 4, 0.25));
        if (brick.hitsLeft > 1)
            sprites.push(box(Rectangle(brick.box.center, brick.box.halfSize - 8), 0xffffff, 3, 0));
    }
    sprites.push(box(game.paddle, textColor, 7, 0.4));
    if (game.phase != Phase.Over)
        sprites.push(box(Rectangle(game.ball, float2(ballRadius)), 0xffffff, ballRadius, 0.8));

    write(sprites, format("SCORE %d", game.score), float2(28, ceiling / 2), 0, 4);
    write(sprites, format("LEVEL %d", game.level), float2(fieldSize.x / 2, ceiling / 2), 0.5, 4);
    write(sprites, format("BALLS %d", game.lives), float2(fieldSize.x - 28, ceiling / 2), 1, 4);
    let notices = Array<NativeString, 4>("SPACE TO SERVE", "", "PAUSED", "GAME OVER");
    write(sprites, notices[int(game.phase)], float2(fieldSize.x / 2, 400), 0.5, 6);
    return sprites;
}
