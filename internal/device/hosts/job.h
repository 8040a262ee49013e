// Both hosts read a job from standard input, as Job.encode writes it, and write
// the data of each resource and then the best time of one run to standard output. Both come after slango_texture.h.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum Kind { STORAGE, UNIFORM, PUSH, SAMPLED_IMAGE, STORAGE_IMAGE, COMBINED, SAMPLER, TARGET };

typedef struct {
    uint32_t kind, set, binding, width, height, size;
    uint32_t format, vulkan_format, view, depth, layers, levels;
    SlangoSampler sampling;
    void *data;
    SlangoTexture texture;
} Resource;

static struct { uint32_t groups[3], vertices, runs, count; } job;
static Resource resources[64];

static void fail(const char *what) {
    fprintf(stderr, "%s\n", what);
    exit(1);
}

static void *take(void *into, size_t size) {
    if (fread(into, 1, size, stdin) != size) fail("the job is cut short");
    return into;
}

static void read_job(void) {
    take(&job, sizeof job);
    if (job.count > sizeof resources / sizeof *resources) fail("too many resources");
    for (Resource *r = resources; r < resources + job.count; r++) {
        take(r, 12 * sizeof(uint32_t) + sizeof r->sampling);
        r->data = take(aligned_alloc(64, (r->size | 63) + 1), r->size);
        r->texture = (SlangoTexture){r->data, r->format, r->width, r->height, r->depth, r->layers, 1, r->levels};
        if (r->height && slango_texture_lay_out(&r->texture) != r->size) fail("an image has the wrong size");
    }
}

static uint64_t now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000ull + t.tv_nsec;
}

static void finish_job(void (*run)(void)) {
    uint64_t best = UINT64_MAX;
    void *inputs[sizeof resources / sizeof *resources];
    for (uint32_t i = 0; i < job.count; i++) inputs[i] = memcpy(malloc(resources[i].size + 1), resources[i].data, resources[i].size);
    for (uint32_t round = 0; round < job.runs; round++) {
        for (uint32_t i = 0; i < job.count; i++) memcpy(resources[i].data, inputs[i], resources[i].size);
        uint64_t start = now();
        run();
        uint64_t taken = now() - start;
        if (taken < best) best = taken;
    }
    for (Resource *r = resources; r < resources + job.count; r++) fwrite(r->data, 1, r->size, stdout);
    fwrite(&best, sizeof best, 1, stdout);
}
