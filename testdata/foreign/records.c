#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef union { unsigned type; struct { unsigned type; int x, y; } motion; float level; char padding[24]; } Event;
typedef struct { int tag; union { int whole; struct { short low, high; }; }; } Variant;
typedef struct { char first; unsigned index : 24, mask : 8; int delta : 5; int : 0; _Bool on : 1; } Instance;
typedef struct { int count; double values[]; } Series;

int counter = 5;
const char version[] = "1.2";
const double scale = 2.5;

Event nextEvent(void) { return (Event){.motion = {2, -3, 4}}; }
void showVariant(Variant v) { printf("variant %d %x\n", v.tag, v.whole); }
Instance bump(Instance i) { return i.index++, i.mask--, i.delta--, i.on = !i.on, i; }
Series *newSeries(int count) { Series *s = calloc(1, sizeof *s + count * sizeof(double)); return s->count = count, s; }
int readCounter(void) { return counter; }
void report(const char *format, ...) { va_list list; va_start(list, format); vprintf(format, list); va_end(list); }
void (*reporter(void))(const char *, ...) { return report; }
float trace(const float m[4]) { return m[0] + m[3]; }
int realName(int x) { return x + 1; }

void onThreads(void *(*work)(void *), void *data) {
	pthread_t threads[4];
	for (int i = 0; i < 4; i++) pthread_create(&threads[i], NULL, work, data);
	for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
}
