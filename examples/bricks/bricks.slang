// A brick breaker with GPU particles. The arrow keys or the mouse move the paddle, Space or a click serves
// and pauses, and Escape quits. With --validate it runs under the Khronos validation layer.
//
//     slango run examples/bricks/bricks.slang --pkg sdl2 --pkg vulkan
module bricks;
import std;
import "SDL.h";
import failure;
import game;
import renderer;
import scene;
import shaders;
import window;

static const uint tickMilliseconds = 4;
/// After a longer wait, such as for a window that is dragged, the game does not catch up.
static const uint longestFrame = 100;

struct Controls
{
    bool left = false, right = false, quits = false;

    [mutating] void read(Window window, inout Game game)
    {
        SDL_Event event;
        while (SDL_PollEvent(&event))
        {
            switch (event.type)
            {
            case SDL_QUIT:
                quits = true;
                break;
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                if (!event.key.repeat) press(event.key.keysym.sym, event.type == SDL_KEYDOWN, game);
                break;
            case SDL_MOUSEBUTTONDOWN:
                game.act();
                break;
            case SDL_MOUSEMOTION:
                let field = placeField(float2(window.size()));
                game.movePaddleTo((event.motion.x - field.x) / field.z * fieldSize.x);
            }
        }
    }

    [mutating] void press(SDL_Keycode key, bool isDown, inout Game game)
    {
        if (key == SDLK_LEFT) left = isDown;
        if (key == SDLK_RIGHT) right = isDown;
        if (key == SDLK_ESCAPE) quits = true;
        if (key == SDLK_SPACE && isDown) game.act();
    }
}

/// Returns the score.
int play(bool validates) throws Failure
{
    let window = try Window("Bricks", int2(fieldSize));
    var renderer = try Renderer(window, validates);
    Game game;
    Controls controls;
    var playedUntil = SDL_GetTicks64();
    for (controls.read(window, game); !controls.quits; controls.read(window, game))
    {
        let now = SDL_GetTicks64();
        float seconds = 0;
        for (playedUntil = now - min(now - playedUntil, longestFrame); playedUntil + tickMilliseconds <= now; playedUntil += tickMilliseconds)
        {
            game.advance(tickMilliseconds / 1000.0, float(controls.right) - float(controls.left));
            if (game.phase != Phase.Paused) seconds += tickMilliseconds / 1000.0;
        }
        if (window.isMinimized())
        {
            if (game.phase == Phase.Playing) game.act();
            SDL_WaitEvent(nullptr);
            continue;
        }
        try renderer.draw(window.pixelSize(), spritesOf(game), game.bursts, Step(seconds, 0, game.paddle.center, game.paddle.halfSize));
        game.bursts.clear();
    }
    return game.score;
}

int main() throws IOError
{
    do
    {
        printf("score: %d\n", try play(arguments().contains("--validate")));
        return 0;
    }
    catch (failure: Failure)
    {
        try File.standardError().writeLine("bricks: " + failure.message);
        return 1;
    }
}
