#version 460
uniform float given;
static float kept;
float unmarked; // error: E60000 'static' or 'uniform'

[numthreads(1, 1, 1)]
void main() { kept = given + gl_LocalInvocationIndex; } // error: E30015 gl_LocalInvocationIndex
