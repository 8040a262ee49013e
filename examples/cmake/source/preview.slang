import color;
import noise;

void main()
{
    printf("%.3f\n", luminance(float3(noise_at(1), noise_at(2), noise_at(3))));
}
