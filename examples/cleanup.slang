// A renderer's set-up: it fills lists, opens resources, and can fail at every step.
//
// In C, each of those exits must free exactly what exists so far. Here none of them frees anything.
// A value is destroyed when its scope ends, by whatever route, last made first.
//
//     slango run examples/cleanup.slang

import std;

/// The steps of the set-up. The one that fails is thrown as the error.
enum Step { None, Layers, Instance, Device, Pipelines, Upload }

/// A pretend graphics driver, which refuses one step.
struct Driver
{
    Step refused;

    void attempt(Step step, String what) throws Step
    {
        if (step != refused) return;
        printf("  FAILED   %s\n", what);
        throw step;
    }
}

/// Something that the driver must get back exactly once. Having a `__deinit` makes it move-only,
/// so the compiler rejects any code that could release it twice.
struct Handle
{
    String name;

    __init(Driver driver, Step step, String what) throws Step
    {
        try driver.attempt(step, what);
        name = what;
        printf("  open     %s\n", name);
    }

    __deinit() { printf("  release  %s\n", name); }
}

/// Owns its fields, so it needs no destructor of its own: they go last to first.
struct Renderer
{
    Handle instance;
    Handle device;
    List<Handle> pipelines;
}

Renderer setUp(Driver driver) throws Step
{
    List<String> layers = { "validation", "overlay" };
    try driver.attempt(Step.Layers, "list the layers");

    var instance = try Handle(driver, Step.Instance, "instance with " + String(layers.count) + " layers");

    // Every GPU is opened to be asked about. Only the one that is taken out of the list survives it.
    List<Handle> gpus;
    gpus.push(try Handle(driver, Step.Device, "integrated GPU"));
    gpus.push(try Handle(driver, Step.Device, "discrete GPU"));
    var device = gpus.pop();

    List<Handle> pipelines;
    List<String> passes = { "shadow", "colour" };
    for (let pass in passes)
    {
        // A shader is needed only until its pipeline is built: this one goes with each iteration.
        let shader = try Handle(driver, Step.Pipelines, pass + " shader");
        pipelines.push(try Handle(driver, Step.Pipelines, pass + " pipeline"));
    }

    // `defer` is for cleanup that belongs to no type. It takes its turn among the destructors.
    printf("  lock     upload queue\n");
    defer printf("  unlock   upload queue\n");
    let staging = try Handle(driver, Step.Upload, "staging buffer");

    // These three move into the result, and so are not released here.
    return Renderer(instance, device, pipelines);
}

void play(String title, Driver driver)
{
    printf("%s\n", title);
    do
    {
        let renderer = try setUp(driver);
        printf("  -- drawing on the %s with %lld pipelines\n", renderer.device.name, renderer.pipelines.count);
    }
    catch (failed : Step)
    {
        printf("  -- gave up at step %d, and nothing is left open\n", int(failed));
    }
}

void main()
{
    play("Everything works:", Driver(Step.None));
    play("\nThere is no GPU:", Driver(Step.Device));
    play("\nThe last step fails:", Driver(Step.Upload));
}
