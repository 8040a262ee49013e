#version 460
uniform float given;
static float kept;
float unmarked; // error: E60000 'static' or 'uniform'

[numthreads(1, 1, 1)]
void main() { kept = given + gl_LocalInvocationIndex; } // error: E60000 gl_LocalInvocationIndex

uniform sampler2D albedo;               // error: E60000 GLSL's built-in variables, resources
float tint() { return textureColor; }   // error: E30015 textureColor
