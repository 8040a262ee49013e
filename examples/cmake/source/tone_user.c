#include <stdio.h>
#include "tone.h"

int main(void) { printf("%.3f\n", tone_of((slang_float3){1, 1, 0})); }
