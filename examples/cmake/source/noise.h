#pragma once

float noise_at(unsigned seed);
