#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

static inline i32 sl_processor_count(void) {
	long count = 0;
#ifdef __linux__
	u64 usable[128] = {0}; /* the process may be confined to some of them */
	long size = syscall(SYS_sched_getaffinity, 0, sizeof usable, usable);
	for (long i = 0; i < size / 8; i++) count += __builtin_popcountll(usable[i]);
#endif
	if (count < 1) count = sysconf(_SC_NPROCESSORS_ONLN);
	return count < 1 ? 1 : count;
}
