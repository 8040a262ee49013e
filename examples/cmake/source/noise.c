#include "noise.h"

float noise_at(unsigned seed) { return (seed * 2654435761u >> 24) / 256.0f; }
