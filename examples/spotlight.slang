// Prints the gradient that shaders/spotlight.slang computes on a GPU, from the same source.
import "shaders/imported/lamp";

void main()
{
    var lamp = diffPair(Lamp(float3(0.5, -0.25, 2), 4));
    let loss = value_and_bwd_diff(unevenness)(lamp, 1);
    printf("loss %.3f\n", loss);
    printf("by position %.3f %.3f %.3f\n", lamp.d.position.x, lamp.d.position.y, lamp.d.position.z);
    printf("by power %.3f\n", lamp.d.power);
}
