// spirv: OpDecorate %given_color Location 1
struct Given
{
    Optional<float*> weight;
    float4 color;
}

[shader("vertex")]
float4 place(Given given) : SV_Position
{
    if (let weight = given.weight)
        return given.color * *weight;
    return given.color;
}
