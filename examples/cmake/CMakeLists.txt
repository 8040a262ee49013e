cmake_minimum_required(VERSION 3.20)
project(Example C)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/../../cmake")
include(Slango)

slango_add_shader(brighten shaders/brighten.slang INCLUDE_DIRECTORIES source)
slango_add_shader(clear shaders/clear.slang)

# A Slang program that calls a C library through generated bindings.
add_library(noise_c STATIC source/noise.c)
slango_add_bindings(noise source/noise.h)
slango_add_program(preview source/preview.slang BINDINGS noise LIBRARIES noise_c)

# A C program that calls a Slang library through its generated header.
slango_add_library(tone source/tone.slang SHARED)
add_executable(tone_user source/tone_user.c)
target_link_libraries(tone_user PRIVATE tone)
