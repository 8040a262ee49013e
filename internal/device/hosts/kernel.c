// kernel LIBRARY ENTRY: calls a compute kernel by slangc's convention. A resource's set is 1 for
// a parameter of the entry point, its binding is its offset, and its width is its count.
#include "job.h"
#include <dlfcn.h>

static _Alignas(16) char scopes[2][4096];
static void (*kernel)(uint32_t *range, void *entry, void *globals);

static void run(void) { kernel((uint32_t[]){0, 0, 0, job.groups[0], job.groups[1], job.groups[2]}, scopes[1], scopes[0]); }

int main(int argc, char **argv) {
    read_job();
    void *library = dlopen(argv[1], RTLD_NOW);
    if (!library || !(kernel = dlsym(library, argv[2]))) fail(dlerror());
    for (Resource *r = resources; r < resources + job.count; r++) {
        char *slot = scopes[r->set] + r->binding;
        struct { void *data; size_t count; } buffer = {r->data, r->width};
        if (r->kind == PUSH) memcpy(slot, r->data, r->size);
        else if (r->kind == SAMPLER) memcpy(slot, &(void *){&r->sampling}, sizeof(void *));
        else if (r->kind >= SAMPLED_IMAGE) memcpy(slot, &(SlangoCombined){&r->texture, &r->sampling}, r->kind == COMBINED ? sizeof(SlangoCombined) : sizeof(void *));
        else memcpy(slot, &buffer, r->kind == STORAGE ? sizeof buffer : sizeof buffer.data);
    }
    finish_job(run);
}
