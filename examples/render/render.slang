// Renders one kernel on the CPU and on Vulkan, and writes cpu.png and vulkan.png:
//
//     slango run render.slang -lvulkan -- [FOLDER [WIDTH HEIGHT]]
import std;
import compute;
import png;
import scene;

View lookAt(float3 eye, float3 target, uint2 size)
{
    let forward = normalize(target - eye);
    let right = normalize(cross(float3(0, 1, 0), forward));
    return View(transpose(float4x3(right, cross(forward, right), forward, eye)), normalize(float3(-0.6, 0.7, -0.4)), 1.4, size);
}

List<uint> onCPU(View view)
{
    List<uint> image;
    image.resize(view.size.x * view.size.y);
    dispatch(shade, groupsFor(shade, view.size), view = view, pixels = image);
    return image;
}

List<uint> onVulkan(View view) throws VulkanError
{
    let gpu = try Gpu();
    let image = try HostBuffer<uint>(gpu, view.size.x * view.size.y);
    try gpu.run(spirvOf(shade), groupsFor(shade, view.size), view, bindingOf(shade, pixels), image.buffer.handle);
    List<uint> copy;
    copy.append(image.span());
    return copy;
}

/// Counts the pixels in which some channel differs by more than rounding would explain.
int differences(List<uint> a, List<uint> b)
{
    int count = 0;
    for (int i = 0; i < a.count; i++) count += int(any(abs(unpackUnorm4x8ToFloat(a[i]) - unpackUnorm4x8ToFloat(b[i])) > 2.5 / 255));
    return count;
}

int main() throws IOError
{
    let words = arguments();
    let folder = words.count > 1 ? words[1] : ".";
    let size = words.count > 2 ? int2(parseInt<int>(words[2]).valueOr(0), parseInt<int>(words.last).valueOr(0)) : int2(960, 540);
    if (words.count == 3 || words.count > 4 || any(size < 1) || any(size > 4096))
    {
        try File.standardError().writeLine("usage: render [FOLDER [WIDTH HEIGHT]], with sizes from 1 to 4096");
        return 2;
    }
    let view = lookAt(float3(1.2, 2.1, -4.6), float3(0, 0.85, 0), uint2(size));

    var start = Instant.now();
    let first = onCPU(view);
    printf("CPU: %.0f ms\n", start.elapsed().milliseconds);
    try writePNG(folder + "/cpu.png", view.size, first.span());
    do
    {
        start = Instant.now();
        let second = try onVulkan(view);
        printf("Vulkan, with its set-up: %.0f ms\n", start.elapsed().milliseconds);
        try writePNG(folder + "/vulkan.png", view.size, second.span());
        printf("%d pixels differ\n", differences(first, second));
    }
    catch (error: VulkanError)
    {
        try File.standardError().writeLine(format("cannot %s: Vulkan error %d", error.action, error.code));
        return 1;
    }
    return 0;
}
