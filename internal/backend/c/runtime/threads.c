#include "faults.c"
#include "memory.c"
#include <pthread.h>

typedef struct {
	pthread_t id;
	void (*function)(u8 *);
	u8 *argument;
	sl_spare_stack spare;
} sl_thread;

static void *sl_run_thread(void *started) {
	sl_thread *thread = started;
	sl_catch_faults(&thread->spare);
	thread->function(thread->argument);
	return 0;
}

static i64 sl_start_thread(void (*function)(u8 *), u8 *argument, const char *where) {
	sl_thread *thread = (sl_thread *)sl_allocate(sizeof *thread, where);
	thread->function = function;
	thread->argument = argument;
	pthread_attr_t attributes;
	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, 8 << 20); /* some systems would give far less than main has */
	if (pthread_create(&thread->id, &attributes, sl_run_thread, thread) != 0) sl_trap(where, "cannot start a thread");
	pthread_attr_destroy(&attributes);
	return (i64)thread;
}

static void sl_join_thread(i64 handle, const char *where) {
	sl_thread *thread = (sl_thread *)handle;
	if (pthread_join(thread->id, 0) != 0) sl_trap(where, "deadlock: every thread is waiting");
	sl_deallocate((u8 *)thread);
}
