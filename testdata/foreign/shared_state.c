#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <time.h>

volatile int stage;

static void *advance(void *done) {
    struct timespec pause = {0, 2000000};
    nanosleep(&pause, 0);
    stage = 1;
    while (stage != 2) nanosleep(&pause, 0);
    *(volatile int *)done = 1;
    return 0;
}

void start(int *done) {
    pthread_t thread;
    pthread_create(&thread, 0, advance, done);
    pthread_detach(thread);
}

int call_first(int x, ...) {
    va_list rest;
    va_start(rest, x);
    x = va_arg(rest, int (*)(int))(x);
    va_end(rest);
    return x;
}

void count(uint64_t *n) { *n = 7; }
