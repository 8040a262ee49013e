/* Textures and samplers for slango's CPU kernels. See docs/cpu-textures.md. */
#ifndef SLANGO_TEXTURE_H
#define SLANGO_TEXTURE_H

#include <stddef.h>
#include <stdint.h>

/* A format's hexadecimal digits are its encoding, its count of channels, and two for the bytes of a texel. */
typedef enum SlangoFormat {
	SLANGO_R8_UNORM = 0x0101, SLANGO_RG8_UNORM = 0x0202, SLANGO_RGBA8_UNORM = 0x0404,
	SLANGO_R16_UNORM = 0x0102, SLANGO_RG16_UNORM = 0x0204, SLANGO_RGBA16_UNORM = 0x0408,
	SLANGO_R8_SNORM = 0x1101, SLANGO_RG8_SNORM = 0x1202, SLANGO_RGBA8_SNORM = 0x1404,
	SLANGO_R16_SNORM = 0x1102, SLANGO_RG16_SNORM = 0x1204, SLANGO_RGBA16_SNORM = 0x1408,
	SLANGO_R8_UINT = 0x2101, SLANGO_RG8_UINT = 0x2202, SLANGO_RGBA8_UINT = 0x2404,
	SLANGO_R16_UINT = 0x2102, SLANGO_RG16_UINT = 0x2204, SLANGO_RGBA16_UINT = 0x2408,
	SLANGO_R32_UINT = 0x2104, SLANGO_RG32_UINT = 0x2208, SLANGO_RGB32_UINT = 0x230C, SLANGO_RGBA32_UINT = 0x2410,
	SLANGO_R64_UINT = 0x2108,
	SLANGO_R8_SINT = 0x3101, SLANGO_RG8_SINT = 0x3202, SLANGO_RGBA8_SINT = 0x3404,
	SLANGO_R16_SINT = 0x3102, SLANGO_RG16_SINT = 0x3204, SLANGO_RGBA16_SINT = 0x3408,
	SLANGO_R32_SINT = 0x3104, SLANGO_RG32_SINT = 0x3208, SLANGO_RGB32_SINT = 0x330C, SLANGO_RGBA32_SINT = 0x3410,
	SLANGO_R64_SINT = 0x3108,
	SLANGO_R16_FLOAT = 0x4102, SLANGO_RG16_FLOAT = 0x4204, SLANGO_RGBA16_FLOAT = 0x4408,
	SLANGO_R32_FLOAT = 0x4104, SLANGO_RG32_FLOAT = 0x4208, SLANGO_RGB32_FLOAT = 0x430C, SLANGO_RGBA32_FLOAT = 0x4410,
	SLANGO_RGBA8_SRGB = 0x5404, SLANGO_BGRA8_SRGB = 0x6404, SLANGO_BGRA8_UNORM = 0x7404,
	/* One 32-bit word, with red in its lowest bits. */
	SLANGO_RGB10A2_UNORM = 0x8404, SLANGO_RG11B10_FLOAT = 0x9304
} SlangoFormat;

enum { SLANGO_MAX_LEVELS = 16 };

/* A texture parameter is a pointer to one of these. Every count is at least one. */
typedef struct SlangoTexture {
	void *texels; /* aligned to four bytes, or to eight for a 64-bit format */
	uint32_t format;
	int32_t width, height, depth; /* of level zero */
	int32_t layers;               /* six for each cube: +x, -x, +y, -y, +z, -z */
	int32_t samples;
	int32_t levels;
	/* The index of the first texel of each level. In a level x changes fastest, then y, z, the sample and the layer. */
	int32_t level_start[SLANGO_MAX_LEVELS];
} SlangoTexture;

/* These have the numbers of VkFilter, VkSamplerAddressMode and VkCompareOp. */
enum { SLANGO_NEAREST, SLANGO_LINEAR };
enum { SLANGO_REPEAT, SLANGO_MIRRORED_REPEAT, SLANGO_CLAMP_TO_EDGE, SLANGO_CLAMP_TO_BORDER, SLANGO_MIRROR_CLAMP_TO_EDGE };
enum {
	SLANGO_NEVER, SLANGO_LESS, SLANGO_EQUAL, SLANGO_LESS_OR_EQUAL,
	SLANGO_GREATER, SLANGO_NOT_EQUAL, SLANGO_GREATER_OR_EQUAL, SLANGO_ALWAYS
};

/* A sampler parameter is a pointer to one of these. */
typedef struct SlangoSampler {
	uint32_t mag_filter, min_filter, mip_filter;
	uint32_t address[3];
	uint32_t compare;
	float lod_bias, min_lod, max_lod;
	float border[4];
} SlangoSampler;

/* A combined texture-sampler parameter. */
typedef struct SlangoCombined {
	const SlangoTexture *texture;
	const SlangoSampler *sampler;
} SlangoCombined;

/* Makes each count that is zero a one, and puts the levels one after another. Returns the bytes that
   the texels take, or zero if there are too many: a texture has fewer than 2^31 texels in all. */
static inline size_t slango_texture_lay_out(SlangoTexture *t) {
	int32_t *counts[] = {&t->width, &t->height, &t->depth, &t->layers, &t->samples, &t->levels};
	for (int i = 0; i < 6; i++) {
		if (*counts[i] < 0) return 0;
		if (*counts[i] == 0) *counts[i] = 1;
	}
	if (t->levels > SLANGO_MAX_LEVELS) return 0;
	double total = 0;
	for (int level = 0; level < t->levels; level++) {
		double texels = (double)t->layers * t->samples;
		for (int axis = 0; axis < 3; axis++) texels *= *counts[axis] >> level ? *counts[axis] >> level : 1;
		t->level_start[level] = (int32_t)total;
		if ((total += texels) > INT32_MAX) return 0;
	}
	return (size_t)total * (t->format & 0xFF);
}

/* Returns a sampler with one filter and one address mode, which uses every level. */
static inline SlangoSampler slango_sampler(uint32_t filter, uint32_t address) {
	SlangoSampler s = {filter, filter, filter, {address, address, address}, SLANGO_LESS_OR_EQUAL, 0, 0, 1000, {0, 0, 0, 0}};
	return s;
}

#endif
