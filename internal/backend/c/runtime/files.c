#include "finish.c"
#include "write.c"
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SL_FAILED = -1, SL_NOT_FOUND = -2, SL_DENIED = -3, SL_EXISTS = -4, SL_IS_DIRECTORY = -5, SL_NO_SPACE = -6, SL_INVALID = -7, SL_TOO_MANY = -8 };
enum { SL_READ = 1, SL_WRITE = 2 };

/* A handle is 0, 1 or 2 for a standard stream, or else the address of one of these. */
typedef struct sl_file {
	FILE *stream;
	u8 allowed, last; /* directions */
	struct sl_file *next, **link; /* in the list of open files; link is what points here */
} sl_file;

static sl_file *sl_open_files;
static boolean sl_files_are_locked;

static void sl_lock_files(void) { while (__atomic_exchange_n(&sl_files_are_locked, 1, __ATOMIC_ACQUIRE)) {} }
static void sl_unlock_files(void) { __atomic_store_n(&sl_files_are_locked, 0, __ATOMIC_RELEASE); }

/* fflush(0) would wait for a thread that is reading. */
static boolean sl_flush_open_files(void) {
	boolean flushed = 1;
	sl_lock_files();
	for (sl_file *file = sl_open_files; file; file = file->next)
		if (file->last == SL_WRITE && fflush(file->stream) != 0) flushed = 0;
	sl_unlock_files();
	return flushed;
}

static i64 sl_file_error(void) {
	switch (errno) {
	case ENOENT: case ENOTDIR: return SL_NOT_FOUND;
	case EACCES: case EPERM: case EROFS: return SL_DENIED;
	case EEXIST: case ENOTEMPTY: return SL_EXISTS;
	case EISDIR: return SL_IS_DIRECTORY;
	case ENOSPC: case EDQUOT: return SL_NO_SPACE;
	case EINVAL: case ESPIPE: return SL_INVALID;
	case EMFILE: case ENFILE: return SL_TOO_MANY;
	default: return SL_FAILED;
	}
}

static i64 sl_open_file(const u8 *path, i32 mode) {
	static const struct { char name[4]; u8 allowed; } modes[] = {
		{"rb", SL_READ}, {"wb", SL_WRITE}, {"ab", SL_WRITE}, {"r+b", SL_READ | SL_WRITE}, {"wbx", SL_WRITE}};
	if ((u32)mode >= sizeof modes / sizeof *modes) return SL_INVALID;
	FILE *stream = fopen((const char *)path, modes[mode].name);
	if (!stream) return sl_file_error();
	sl_file *file = malloc(sizeof *file);
	if (!file) {
		fclose(stream);
		return SL_FAILED;
	}
	if (modes[mode].name[0] == 'a') fseeko(stream, 0, SEEK_END); /* C leaves the first position open */
	sl_lock_files();
	*file = (sl_file){stream, modes[mode].allowed, 0, sl_open_files, &sl_open_files};
	if (file->next) file->next->link = &file->next;
	sl_open_files = file;
	sl_finish_files = sl_flush_open_files;
	sl_unlock_files();
	return (i64)file;
}

/* Returns a file's stream, ready for the direction, or else null, with errno set. */
static FILE *sl_turn_file(i64 handle, u8 direction) {
	sl_file *file = (sl_file *)handle;
	if (handle == 0 && direction == SL_READ) return stdin;
	if (handle <= 2 || !(file->allowed & direction)) {
		errno = EINVAL;
		return 0;
	}
	/* C requires one of these between the directions. A pipe cannot seek, and has no need to. */
	if (file->last == SL_WRITE && direction == SL_READ && fflush(file->stream) != 0) return 0;
	if (file->last == SL_READ && direction == SL_WRITE) fseeko(file->stream, 0, SEEK_CUR);
	file->last = direction;
	return file->stream;
}

static boolean sl_is_interactive(void) {
	static _Thread_local i8 answer = -1;
	if (answer < 0) answer = isatty(0);
	return answer;
}

static i64 sl_read(i64 handle, u8 *buffer, i64 size, boolean one_line) {
	if (size < 0) return SL_INVALID;
	FILE *stream = sl_turn_file(handle, SL_READ);
	if (!stream) return sl_file_error();
	if (stream == stdin && sl_is_interactive()) fflush(stdout); /* it may hold a prompt */
	i64 count = 0;
	flockfile(stream);
	clearerr(stream);
	if (one_line) {
		for (int c = 0; c != '\n' && count < size && (c = getc_unlocked(stream)) != EOF;) buffer[count++] = c;
	} else if (size > 0) {
		count = fread(buffer, 1, size, stream);
	}
	if (ferror(stream)) count = sl_file_error();
	funlockfile(stream);
	return count;
}

static i64 sl_read_file(i64 handle, u8 *buffer, i64 size) { return sl_read(handle, buffer, size, 0); }
static i64 sl_read_line(i64 handle, u8 *buffer, i64 size) { return sl_read(handle, buffer, size, 1); }

static i64 sl_write_file(i64 handle, const u8 *bytes, i64 size) {
	if (size < 0) return SL_INVALID;
	if (handle == 1 || handle == 2) return sl_write(handle, bytes, size) ? 0 : sl_file_error();
	FILE *stream = sl_turn_file(handle, SL_WRITE);
	if (!stream) return sl_file_error();
	return size == 0 || fwrite(bytes, 1, size, stream) == (u64)size ? 0 : sl_file_error();
}

static i64 sl_seek_file(i64 handle, i64 offset, i32 origin) {
	if (handle <= 2 || (u32)origin > 2) return SL_INVALID;
	FILE *stream = ((sl_file *)handle)->stream;
	if (fseeko(stream, offset, (int[]){SEEK_SET, SEEK_CUR, SEEK_END}[origin]) != 0) return sl_file_error();
	return ftello(stream);
}

static i64 sl_flush_file(i64 handle) {
	sl_file *file = (sl_file *)handle;
	FILE *stream = handle == 1 ? stdout : handle > 2 && file->last == SL_WRITE ? file->stream : 0;
	return !stream || fflush(stream) == 0 ? 0 : sl_file_error();
}

static i64 sl_close_file(i64 handle) {
	if (handle <= 2) return sl_flush_file(handle);
	sl_file *file = (sl_file *)handle;
	sl_lock_files();
	if ((*file->link = file->next)) file->next->link = file->link;
	sl_unlock_files();
	i64 result = fclose(file->stream) == 0 ? 0 : sl_file_error();
	free(file);
	return result;
}

static i64 sl_remove_file(const u8 *path) { return remove((const char *)path) == 0 ? 0 : sl_file_error(); }
