/* Loads the library of parallel.slang, uses its pool in every way that a host may, and prints the first check that fails. */
#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(holds) if (!(holds)) printf("line %d: %s\n", __LINE__, #holds), exit(1)

typedef struct { int *data; size_t count; } View;
typedef struct { unsigned first[3], second[3]; } Input;
static void (*visit)(Input *, unsigned *, View *);

enum { X = 200, Y = 9, Z = 5, HOSTS = 3 };

/* Visits random boxes, some of them empty or inside out. */
static void *visit_boxes(void *first_seed) {
	unsigned seed = (size_t)first_seed, size[] = {X, Y, Z};
	for (int round = 0; round < 200; round++) {
		int visits[Z][Y][X] = {0};
		Input box;
		for (int axis = 0; axis < 3; axis++) {
			unsigned groups = axis == 0 ? X / 2 : size[axis];
			box.first[axis] = rand_r(&seed) % (groups / 2);
			box.second[axis] = rand_r(&seed) % (groups + 1);
		}
		visit(&box, size, &(View){visits[0][0], X * Y * Z});
		for (unsigned i = 0; i < X * Y * Z; i++) {
			unsigned group[] = {i % X / 2, i / X % Y, i / X / Y};
			int inside = 1;
			for (int axis = 0; axis < 3; axis++) inside &= group[axis] >= box.first[axis] && group[axis] < box.second[axis];
			CHECK(visits[group[2]][group[1]][i % X] == inside);
		}
		if (round % 50 == 0) usleep(2000); /* so that the workers sleep */
	}
	return NULL;
}

static int threads(void) {
	int count = -2;
	DIR *tasks = opendir("/proc/self/task");
	while (readdir(tasks)) count++;
	closedir(tasks);
	return count;
}

/* A thread stays listed for a moment after it is joined. */
static int threads_come_to(int count) {
	for (int tries = 0; tries < 5000 && threads() != count; tries++) usleep(1000);
	return threads() == count;
}

int main(int argc, char **argv) {
	setenv("SLANGO_THREADS", "4", 1);
	for (int loads = 0; loads < 2; loads++) {
		void *library = dlopen(argv[1], RTLD_NOW);
		CHECK(library && (visit = dlsym(library, "visit_Parallel")));
		CHECK(threads_come_to(1));
		pthread_t hosts[HOSTS];
		for (size_t i = 0; i < HOSTS; i++) pthread_create(&hosts[i], NULL, visit_boxes, (void *)i);
		for (size_t i = 0; i < HOSTS; i++) pthread_join(hosts[i], NULL);
		CHECK(threads_come_to(4));

		int status;
		if (fork() == 0) {
			if (loads == 1) visit_boxes(NULL);
			exit(0);
		}
		CHECK(wait(&status) > 0 && status == 0);
		CHECK(dlclose(library) == 0 && threads_come_to(1));
	}
	return 0;
}
