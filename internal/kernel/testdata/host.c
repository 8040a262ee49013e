/* Calls library.slang as a host of slangc's kernels would, and prints the first check that fails. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { void *data; size_t count; } View;
typedef struct { unsigned first[3], second[3]; } Input;
typedef struct { View result, table; float *matrix; View buffers; } Uniforms;
typedef void Kernel(Input *, void *, Uniforms *);

Kernel fill, fill_Group, fill_Thread, others;
int count(void);
extern int launches;

#define CHECK(holds) if (!(holds)) return printf("line %d: %s\n", __LINE__, #holds), 1

enum { GROUPS = 4096, WORKERS = 4 };
static int table[] = {1, 2, 3, 4};

static void *work(void *out) {
	int offset = *(int *)out;
	Uniforms uniforms = {{out, 4 * GROUPS}, {table, 4}};
	fill(&(Input){{0, 0, 0}, {GROUPS, 1, 1}}, &offset, &uniforms);
	return NULL;
}

int main(void) {
	int result[16] = {0}, offset = 1000, small[1] = {0}, large[2] = {0};
	float matrix[] = {1, 2, 3, 4, 5, 6};
	View buffers[] = {{small, 1}, {large, 2}};
	Uniforms uniforms = {{result, 16}, {table, 4}, matrix, {buffers, 2}};

	fill(&(Input){{1, 0, 0}, {1, 1, 1}}, &offset, &uniforms);
	CHECK(result[4] == 0);
	fill(&(Input){{1, 0, 0}, {2, 1, 1}}, &offset, &uniforms);
	CHECK(!memcmp(result + 3, (int[]){0, 1101, 1103, 1106, 1110, 0}, 6 * sizeof(int)));
	fill_Group(&(Input){{2, 0, 0}, {9, 9, 9}}, &offset, &uniforms);
	CHECK(result[8] == 1101 && result[11] == 1110 && result[12] == 0);
	fill_Thread(&(Input){{3, 0, 0}, {2, 0, 0}}, &offset, &uniforms);
	CHECK(result[13] == 0 && result[14] == 1103 && result[15] == 0);

	CHECK(count() == 14 && count() == 15);
	for (int i = 0; i < 2; i++) others(&(Input){{0, 0, 0}, {1, 1, 1}}, NULL, &uniforms);
	CHECK(launches == 7);
	CHECK(large[0] == 3 && matrix[5] == 26 && matrix[1] == 2);
	CHECK(large[1] == 7 && small[0] == 9);

	static int outputs[WORKERS][4 * GROUPS];
	pthread_t workers[WORKERS];
	for (int i = 0; i < WORKERS; i++) {
		outputs[i][0] = 1000 * i;
		pthread_create(&workers[i], NULL, work, outputs[i]);
	}
	for (int i = 0; i < WORKERS; i++) {
		pthread_join(workers[i], NULL);
		for (int j = 0; j < 4 * GROUPS; j++)
			CHECK(outputs[i][j] == 1000 * i + 100 + (j % 4 + 1) * (j % 4 + 2) / 2);
	}
	return 0;
}
