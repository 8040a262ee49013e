/* The twin of calls.slang. */
#define _DEFAULT_SOURCE 1
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int ascending(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static int numbers[200000];

int main(int argc, char **argv) {
	(void)argv;
	unsigned seed = 1;
	long long total = 0;
	int (*chosen)(int) = argc > 1 ? ffs : toascii;
	for (int i = 0; i < 20000000; i++) {
		int x = rand_r(&seed);
		ldiv_t parts = ldiv(x, 7);
		unsigned copy;
		memcpy(&copy, &x, sizeof copy);
		total += parts.quot + parts.rem + chosen(x) + copy;
	}
	char text[32];
	for (int i = 0; i < 300000; i++) total += snprintf(text, sizeof text, "%d %s", i, "items");
	for (int i = 0; i < 200000; i++) numbers[i] = rand_r(&seed);
	qsort(numbers, 200000, sizeof(int), ascending);
	printf("%lld %d\n", total, numbers[100000]);
}
