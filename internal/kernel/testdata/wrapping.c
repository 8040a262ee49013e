/* Runs each kernel of wrapping.slang in gangs and thread by thread, and prints those that differ. */
#define _DEFAULT_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

typedef struct { unsigned first[3], second[3]; } Input;
typedef struct { uint32_t *words, *results, start; struct { uint32_t *data; size_t count; } buffer, raw; } Uniforms;
typedef void Kernel(Input *, void *, Uniforms *);

#define KERNELS(X) X(unsignedLoad) X(signedLoad) X(guarded) X(backwards) X(bytes) X(stencil) X(strided) X(clamped) \
	X(records) X(scattered) X(rebased) X(stores) X(recordStores) X(bufferEnd) X(bufferTaps) X(bufferClamped) X(rawEnd)
#define DECLARE(name) Kernel name, name##_Thread;
#define LIST(name) {#name, name, name##_Thread},
KERNELS(DECLARE)
static const struct { const char *name; Kernel *gangs, *thread; } kernels[] = {KERNELS(LIST)};

/* Only so many words are memory, on each side of where an index wraps. */
enum { SIDE = 16384, EDGES = 6, THREADS = 64 };
static const int64_t edges[EDGES] = {-(1LL << 31), 0, 1LL << 29, 1LL << 30, 1LL << 31, 1LL << 32};

static uint32_t run(Uniforms uniforms, Kernel *gangs, Kernel *thread) {
	uint32_t results[THREADS + 1] = {0}, hash = 0;
	uniforms.results = results;
	for (int e = 0; e < EDGES; e++)
		for (int i = -512; i < 512; i++) uniforms.words[edges[e] + i] = (uint32_t)(e * 1024 + i) * 2654435761u;
	if (gangs) gangs(&(Input){{0, 0, 0}, {1, 1, 1}}, NULL, &uniforms);
	for (unsigned id = 0; thread && id < THREADS; id++) thread(&(Input){{0, 0, 0}, {id, 0, 0}}, NULL, &uniforms);
	for (int id = 0; id < THREADS; id++) hash = hash * 31 + results[id];
	for (int e = 0; e < EDGES; e++)
		for (int i = -512; i < 512; i++) hash = hash * 31 + uniforms.words[edges[e] + i];
	return hash;
}

int main(void) {
	uint32_t *all = mmap(NULL, 4 * (edges[EDGES - 1] - edges[0] + 2 * SIDE), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (all == MAP_FAILED) return perror("mmap"), 1;
	uint32_t *words = all + SIDE - edges[0];
	for (int e = 0; e < EDGES; e++) mprotect(words + edges[e] - SIDE, 8 * SIDE, PROT_READ | PROT_WRITE);

	int failed = 0;
	uint32_t results[THREADS];
	words[1 << 29] = 1;
	rawEnd_Thread(&(Input){{0}}, NULL, &(Uniforms){words, results, 0, .raw = {words, 1LL << 32}});
	if (results[0] != 5) failed = printf("a byte offset of 2^31 is misread\n");
	for (size_t k = 0; k < sizeof kernels / sizeof *kernels; k++)
		for (unsigned n = 0; n < 2 * 70; n++) {
			Uniforms uniforms = {words, NULL, (n % 2 << 31) - n / 2, {words, 1LL << 31}, {words, 1LL << 32}};
			if (run(uniforms, kernels[k].gangs, NULL) != run(uniforms, NULL, kernels[k].thread)) {
				failed = printf("%s differs from %#x\n", kernels[k].name, uniforms.start);
				break;
			}
		}
	return failed != 0;
}
