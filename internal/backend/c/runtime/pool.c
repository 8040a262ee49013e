#include "faults.c"
#include "processors.c"
#include <pthread.h>
#include <signal.h>

/* A job is a range of numbers, of which each thread that works on it takes a part of what is left: large parts
   at first, which cost little to hand out, and small ones last, so that all finish together. */
typedef struct sl_job {
	void (*run)(u8 *, i64, i64);
	u8 *context;
	i64 count, grain;
	struct sl_job *parent; /* the one whose work started it */
	struct sl_job *older;
	i32 threads;           /* how many are at work on it */
	boolean is_awaited;
	_Alignas(64) i64 next;
} sl_job;

enum { SL_MOST_THREADS = 1024, SL_SPINS = 2000 };

/* The threads start with the first job. The lock guards all but each job's next. */
static pthread_mutex_t sl_jobs_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t sl_jobs_changed = PTHREAD_COND_INITIALIZER;
static sl_job *sl_jobs;
static u32 sl_job_changes;
static i32 sl_pool_size, sl_worker_count; /* the size counts the caller, and is zero before the start */
static boolean sl_pool_is_closed, sl_pool_knows_of_forks;
static pthread_t sl_workers[SL_MOST_THREADS];
static _Thread_local sl_job *sl_current_job;

#if defined(__x86_64__)
#define SL_PAUSE() __asm__ volatile("pause")
#elif defined(__aarch64__)
#define SL_PAUSE() __asm__ volatile("isb")
#else
#define SL_PAUSE()
#endif

/* What is done once for each job need not be optimized, which would take the C compiler longer than most kernels do. */
#if defined(__clang__)
#define SL_UNHURRIED __attribute__((noinline, optnone))
#else
#define SL_UNHURRIED __attribute__((noinline, optimize("O0")))
#endif

SL_UNHURRIED static void sl_lock_jobs(void) {
	for (i32 spins = 0; spins < SL_SPINS / 20; spins++) {
		if (pthread_mutex_trylock(&sl_jobs_lock) == 0) return;
		SL_PAUSE();
	}
	pthread_mutex_lock(&sl_jobs_lock);
}

SL_UNHURRIED static void sl_announce_change(void) {
	__atomic_fetch_add(&sl_job_changes, 1, __ATOMIC_RELAXED);
	pthread_cond_broadcast(&sl_jobs_changed);
}

/* Spins before it sleeps, so that jobs which follow one another closely need no system call. */
SL_UNHURRIED static void sl_await_change(void) {
	u32 seen = sl_job_changes;
	pthread_mutex_unlock(&sl_jobs_lock);
	for (i32 spins = 0; spins < SL_SPINS && __atomic_load_n(&sl_job_changes, __ATOMIC_RELAXED) == seen; spins++) SL_PAUSE();
	sl_lock_jobs();
	if (sl_job_changes == seen) pthread_cond_wait(&sl_jobs_changed, &sl_jobs_lock);
}

/* Like sl_await_change, it is called with the lock, and lets go of that meanwhile. */
SL_UNHURRIED static void sl_work_on(sl_job *job) {
	sl_job *outer = sl_current_job;
	i64 parts = 4 * sl_pool_size;
	sl_current_job = job;
	job->threads++;
	pthread_mutex_unlock(&sl_jobs_lock);
	for (i64 first = __atomic_load_n(&job->next, __ATOMIC_RELAXED); first < job->count;) {
		i64 left = job->count - first, size = left / parts;
		size -= size % (size < 16 ? job->grain : 16); /* whole gangs of lanes */
		if (size < job->grain) size = left < job->grain ? left : job->grain;
		if (__atomic_compare_exchange_n(&job->next, &first, first + size, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
			job->run(job->context, first, first + size);
			first += size;
		}
	}
	sl_lock_jobs();
	sl_current_job = outer;
	if (--job->threads == 0 && job->is_awaited) sl_announce_change();
}

/* Works on a job that has numbers left, or else waits for a change. A thread that awaits a job takes only what
   that has started: other work might keep it far longer, or want a mutex that it holds. */
SL_UNHURRIED static void sl_help(sl_job *awaited) {
	for (sl_job *job = sl_jobs; job; job = job->older) {
		sl_job *ancestor = job;
		while (ancestor && ancestor != awaited) ancestor = ancestor->parent;
		if (ancestor == awaited && __atomic_load_n(&job->next, __ATOMIC_RELAXED) < job->count) {
			sl_work_on(job);
			return;
		}
	}
	sl_await_change();
}

SL_UNHURRIED static void *sl_run_worker(void *catches_faults) {
	sl_spare_stack spare;
	if (catches_faults) sl_catch_faults(&spare);
	sl_lock_jobs();
	while (!sl_pool_is_closed) sl_help(0);
	pthread_mutex_unlock(&sl_jobs_lock);
	return 0;
}

/* The child of a fork has none of the threads. */
SL_UNHURRIED static void sl_forget_workers(void) {
	pthread_mutex_init(&sl_jobs_lock, 0);
	pthread_cond_init(&sl_jobs_changed, 0);
	sl_pool_size = sl_worker_count = 0;
	sl_jobs = 0;
}

/* Any thread that cannot start is done without. */
SL_UNHURRIED static void sl_start_workers(void) {
	char *getenv(const char *);
	int wanted = 0;
	if (getenv("SLANGO_THREADS")) sscanf(getenv("SLANGO_THREADS"), "%9d", &wanted);
	if (wanted < 1) wanted = sl_processor_count();
	if (!sl_pool_knows_of_forks) sl_pool_knows_of_forks = pthread_atfork(0, 0, sl_forget_workers) == 0;
	pthread_attr_t attributes;
	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, 8 << 20);
	sigset_t blocked, before; /* signals for the process go to its own threads */
	sigfillset(&blocked);
	sigdelset(&blocked, SIGSEGV), sigdelset(&blocked, SIGBUS), sigdelset(&blocked, SIGFPE), sigdelset(&blocked, SIGILL), sigdelset(&blocked, SIGPROF);
	pthread_sigmask(SIG_SETMASK, &blocked, &before);
	while (sl_worker_count + 1 < wanted && sl_worker_count + 1 < SL_MOST_THREADS &&
		pthread_create(&sl_workers[sl_worker_count], &attributes, sl_run_worker, sl_catches_faults() ? sl_workers : 0) == 0) sl_worker_count++;
	pthread_sigmask(SIG_SETMASK, &before, 0);
	pthread_attr_destroy(&attributes);
	sl_pool_size = sl_worker_count + 1;
}

/* Runs at exit, and when a library is unloaded. An exit in the middle of a job leaves the threads to end with the process. */
__attribute__((destructor)) SL_UNHURRIED static void sl_stop_workers(void) {
	sl_lock_jobs();
	i32 count = sl_jobs ? 0 : sl_worker_count;
	sl_pool_is_closed = 1;
	sl_announce_change();
	pthread_mutex_unlock(&sl_jobs_lock);
	while (count > 0) pthread_join(sl_workers[--count], 0);
}

SL_UNHURRIED static void sl_parallel(void (*run)(u8 *, i64, i64), u8 *context, i64 count, i64 grain) {
	__asm__ volatile("" ::: "memory"); /* run may see the caller's memory as other types */
	if (count <= grain) {
		if (count > 0) run(context, 0, count);
		return;
	}
	sl_job job = {.run = run, .context = context, .count = count, .grain = grain, .parent = sl_current_job};
	sl_lock_jobs();
	if (sl_pool_size == 0) sl_start_workers();
	if (count >= 256 * sl_pool_size) job.grain = 16;
	if (sl_pool_size == 1) job.grain = count;
	job.older = sl_jobs;
	sl_jobs = &job;
	sl_announce_change();
	sl_work_on(&job);
	for (job.is_awaited = 1; job.threads > 0;) sl_help(&job);
	sl_job **link = &sl_jobs;
	while (*link && *link != &job) link = &(*link)->older;
	if (*link) *link = job.older;
	pthread_mutex_unlock(&sl_jobs_lock);
}
