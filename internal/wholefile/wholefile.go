// Package wholefile writes files so that each holds all of its new contents, or is as it was.
package wholefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
)

// TemporaryPrefix starts the name of a file that is still being written.
const TemporaryPrefix = "slango-tmp-"

// File is what to write.
type File struct {
	Path string
	Data []byte
	Mode fs.FileMode
}

// Write replaces none of the files until all are on the disk under temporary names. It follows symbolic
// links, and writes a device or a pipe in place. Its error is an *fs.PathError with the Path of a File.
func Write(files ...File) error {
	targets, temporaries := make([]string, len(files)), make([]string, len(files))
	defer func() {
		for _, path := range temporaries {
			if path != "" {
				_ = os.Remove(path) // it may never have been made
			}
		}
	}()
	for i, f := range files {
		var err error
		if targets[i], temporaries[i], err = f.prepare(); err != nil {
			return f.failure(err)
		}
	}
	for i, f := range files {
		var err error
		if temporaries[i] == "" {
			err = os.WriteFile(targets[i], f.Data, 0)
		} else {
			err = os.Rename(temporaries[i], targets[i])
		}
		if err != nil {
			return f.failure(err)
		}
		temporaries[i] = ""
	}
	return nil
}

// prepare makes the temporary file, unless the target cannot be replaced.
func (f File) prepare() (target, temporary string, err error) {
	switch info, err := os.Stat(f.Path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", "", err
	case info.IsDir():
		return "", "", &fs.PathError{Err: syscall.EISDIR}
	case !info.Mode().IsRegular():
		return f.Path, "", nil
	}
	// Stat has shown that the links end, though perhaps in no file yet.
	target = f.Path
	dir, _ := filepath.Split(target)
	for link, err := os.Readlink(target); err == nil; link, err = os.Readlink(target) {
		if target = link; !filepath.IsAbs(link) {
			target = dir + link
		}
		dir, _ = filepath.Split(target)
	}
	temporary = fmt.Sprintf("%s%s%x", dir, TemporaryPrefix, rand.Uint64())
	return target, temporary, f.create(temporary)
}

func (f File) create(path string) error {
	// A child forked by another goroutine would hold the file open for writing, and until
	// it let go, running the file would fail with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, f.Mode)
	if err != nil {
		return err
	}
	_, err = file.Write(f.Data)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

func (f File) failure(err error) error {
	return &fs.PathError{Op: "write", Path: f.Path, Err: errors.Unwrap(err)}
}
