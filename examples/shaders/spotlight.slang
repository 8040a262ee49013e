// Computes the gradient for each of some lamps, from the loss that the CPU program ../spotlight.slang uses.
//
//     slango examples/shaders/spotlight.slang -o spotlight.spv
import "imported/lamp";

StructuredBuffer<Lamp> lamps;
RWStructuredBuffer<Lamp.Differential> gradients;

[shader("compute")]
[numthreads(1, 1, 1)]
void differentiate(uint3 id : SV_DispatchThreadID)
{
    var lamp = diffPair(lamps[id.x]);
    bwd_diff(unevenness)(lamp, 1);
    gradients[id.x] = lamp.d;
}

// The test's input, and the gradient by finite differences:
// buffer: lamps float 0.5 -0.25 2 4
// buffer: gradients float 0*4
// expect: gradients float 0.95079 -0.47400 1.94779 -0.88866
