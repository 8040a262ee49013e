import color;

export __extern_cpp float tone_of(float3 color) { return luminance(color); }
