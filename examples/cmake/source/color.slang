public float luminance(float3 color) { return dot(color, float3(0.25, 0.625, 0.125)); }
