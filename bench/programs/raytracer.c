// The C twin of raytracer.slang.

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 180, SAMPLES = 48, MAX_BOUNCES = 8 };

typedef struct { float x, y, z; } Vec;

static inline Vec splat(float s) { return (Vec){s, s, s}; }
static inline Vec add(Vec a, Vec b) { return (Vec){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline Vec sub(Vec a, Vec b) { return (Vec){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline Vec mul(Vec a, Vec b) { return (Vec){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline Vec scale(Vec a, float s) { return mul(a, splat(s)); }
static inline Vec divide(Vec a, float s) { return (Vec){a.x / s, a.y / s, a.z / s}; }
static inline float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline Vec normalize(Vec a) { return divide(a, sqrtf(dot(a, a))); }
static inline Vec reflect(Vec i, Vec n) { return sub(i, scale(n, 2 * dot(n, i))); }
static inline Vec mix(Vec a, Vec b, float s) { return add(a, scale(sub(b, a), s)); }

static float next(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return (float)(*state >> 8) / 16777216.0f;
}

static Vec next_in_cube(uint32_t *random) {
    float x = next(random), y = next(random), z = next(random);
    return (Vec){x, y, z};
}

static Vec next_direction(uint32_t *random) {
    for (;;) {
        Vec p = sub(scale(next_in_cube(random), 2), splat(1));
        float size = dot(p, p);
        if (size > 0.001f && size < 1) return normalize(p);
    }
}

typedef struct { Vec centre; float radius; Vec albedo; bool is_mirror; } Sphere;
typedef struct { Sphere *spheres; size_t count, capacity; } Scene;
typedef struct { Vec origin, direction; } Ray;

static void add_sphere(Scene *scene, Sphere sphere) {
    if (scene->count == scene->capacity) {
        scene->capacity = scene->capacity ? scene->capacity * 2 : 4;
        scene->spheres = realloc(scene->spheres, scene->capacity * sizeof(Sphere));
        if (!scene->spheres) abort();
    }
    scene->spheres[scene->count++] = sphere;
}

static Scene make_scene(uint32_t *random) {
    Scene scene = {0};
    add_sphere(&scene, (Sphere){{0, -1000, 0}, 1000, splat(0.5f), false});
    for (int x = -3; x <= 3; x++)
        for (int z = 0; z < 6; z++) {
            float radius = 0.2f + 0.25f * next(random);
            Vec albedo = next_in_cube(random);
            add_sphere(&scene, (Sphere){{x, radius, -2 - z}, radius, albedo, next(random) < 0.3f});
        }
    return scene;
}

static const Sphere *nearest_hit(const Scene *scene, Ray ray, float *distance) {
    const Sphere *nearest = NULL;
    float best = 1e30f;
    for (size_t i = 0; i < scene->count; i++) {
        const Sphere *sphere = &scene->spheres[i];
        Vec offset = sub(sphere->centre, ray.origin);
        float along = dot(offset, ray.direction);
        float discriminant = along * along - dot(offset, offset) + sphere->radius * sphere->radius;
        if (discriminant < 0) continue;
        float t = along - sqrtf(discriminant);
        if (t > 0.001f && t < best) {
            best = t;
            nearest = sphere;
        }
    }
    *distance = best;
    return nearest;
}

static Vec trace(const Scene *scene, Ray ray, uint32_t *random) {
    Vec throughput = splat(1);
    for (int bounce = 0; bounce < MAX_BOUNCES; bounce++) {
        float distance;
        const Sphere *sphere = nearest_hit(scene, ray, &distance);
        if (!sphere) return mul(throughput, mix(splat(1), (Vec){0.5f, 0.7f, 1}, 0.5f * ray.direction.y + 0.5f));
        ray.origin = add(ray.origin, scale(ray.direction, distance));
        Vec normal = normalize(sub(ray.origin, sphere->centre));
        ray.direction = sphere->is_mirror ? reflect(ray.direction, normal)
                                          : normalize(add(scale(normal, 1.001f), next_direction(random)));
        throughput = mul(throughput, sphere->albedo);
    }
    return splat(0);
}

static uint32_t to_byte(float sum) { return (uint32_t)(sqrtf(sum / SAMPLES) * 255); }

int main(void) {
    uint32_t random = 2463534242u;
    Scene scene = make_scene(&random);
    uint32_t checksum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            Vec colour = splat(0);
            for (int i = 0; i < SAMPLES; i++) {
                float u = (x + next(&random) - WIDTH / 2) / HEIGHT;
                float v = (HEIGHT / 4 - y - next(&random)) / HEIGHT;
                colour = add(colour, trace(&scene, (Ray){{0, 1.5f, 1}, normalize((Vec){u, v, -1})}, &random));
            }
            checksum = checksum * 31 + (to_byte(colour.x) << 16 | to_byte(colour.y) << 8 | to_byte(colour.z));
        }
    printf("%zu spheres, checksum %08x\n", scene.count, checksum);
    free(scene.spheres);
}
