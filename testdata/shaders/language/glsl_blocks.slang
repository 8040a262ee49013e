#version 450
layout(binding = 0) uniform Camera { mat4 view; } camera;     // error: E60000 GLSL's interface blocks
layout(std430, binding = 1) buffer Items { float items[]; };  // error: E60000 GLSL's interface blocks
layout(location = 0) in Corner { vec3 color; } corners[3];    // error: E60000 GLSL's interface blocks
out gl_PerVertex { vec4 gl_Position; };                       // error: E60000 GLSL's interface blocks
layout(triangles) in;                                         // error: E60000 GLSL's layouts of a whole stage
precision highp float;                                        // error: E60000 GLSL's precision statements
layout(local_size_x = 8)                                      // error: E60000 'local_size_x' is not supported
    in;                                                       // error: E60000 GLSL's layouts of a whole stage
