package toolchain

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

const (
	defaultCacheSize = 256 << 20

	entryPrefix   = "slango-exe-"
	scratchPrefix = "slango-tmp-"

	// An entry's modification time is when it was last used, give or take touchInterval.
	touchInterval = time.Minute
	// gracePeriod protects an entry that another process has looked up and is about to run.
	gracePeriod = 2 * touchInterval
	// abandonedAfter is the age at which a scratch directory must belong to a build that was killed.
	abandonedAfter = 24 * time.Hour
	// trimOdds is how many builds share the cost of one look through the whole cache.
	trimOdds = 16
)

// Cache keeps executables under the hash of all that went into them. Any number of processes may
// share one: an entry appears by renaming, and never changes. Without a usable Dir, nothing is kept.
type Cache struct {
	Dir     string
	MaxSize int64 // in bytes; it is passed for a while between trims
}

// OpenCache returns the cache in dir. An empty dir means $SLANGO_CACHE, or else slango in the user's cache directory.
func OpenCache(dir string) Cache {
	if dir == "" {
		dir = os.Getenv("SLANGO_CACHE")
	}
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return Cache{}
		}
		dir = filepath.Join(base, "slango")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Cache{}
	}
	return Cache{Dir: dir, MaxSize: defaultCacheSize}
}

// Build returns the executable for source, and runs the compiler only if the cache lacks it.
func (c Cache) Build(ctx context.Context, cc *Compiler, source []byte, options Options) (*Executable, error) {
	key := cc.key(source, options)
	name := entryPrefix + hex.EncodeToString(key[:20])
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	entry := filepath.Join(c.Dir, name)
	if c.Dir != "" && use(entry) {
		return &Executable{Path: entry}, nil
	}

	scratch, inCache, err := c.makeScratch()
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	built := &Executable{Path: filepath.Join(scratch, name), scratch: scratch}
	if err := cc.compile(ctx, source, options, built.Path); err != nil {
		built.Release()
		return nil, err
	}
	if kept := inCache && os.Rename(built.Path, entry) == nil; !kept {
		return built, nil
	}
	built.Release()
	if key[0]%trimOdds == 0 {
		c.trim()
	}
	return &Executable{Path: entry}, nil
}

// key hashes the source, the flags and the compiler. Asking the compiler for its version would cost
// more than all the rest of a cached run, so the files that its command names stand for it.
func (c *Compiler) key(source []byte, options Options) []byte {
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%s/%s %q %q %q %q\n", runtime.GOOS, runtime.GOARCH, c.program, c.args, options.flags(), options.Libraries)
	describeFile(hash, c.program)
	for _, arg := range c.args {
		if path, err := exec.LookPath(arg); err == nil {
			arg = path
		}
		describeFile(hash, arg)
	}
	hash.Write(source)
	return hash.Sum(nil)
}

func describeFile(hash io.Writer, path string) {
	var size, modified int64
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		size, modified = info.Size(), info.ModTime().UnixNano()
	}
	_, _ = fmt.Fprintln(hash, size, modified) // a hash takes all that it is given
}

// use reports whether the entry exists, and notes that it is still wanted.
func use(entry string) bool {
	info, err := os.Stat(entry)
	if err != nil || info.Size() == 0 {
		return false
	}
	if now := time.Now(); now.Sub(info.ModTime()) > touchInterval {
		_ = os.Chtimes(entry, now, now) // a read-only cache is still good to run from
	}
	return true
}

// makeScratch makes a private directory, if possible in the cache, where its files can be renamed into entries.
func (c Cache) makeScratch() (dir string, inCache bool, err error) {
	if c.Dir != "" && os.MkdirAll(c.Dir, 0o700) == nil {
		if dir, err = os.MkdirTemp(c.Dir, scratchPrefix); err == nil {
			return dir, true, nil
		}
	}
	dir, err = os.MkdirTemp("", scratchPrefix)
	return dir, false, err
}

// trim removes the least recently used entries that do not fit, and touches no file that the cache did not make.
// Errors are ignored: they come from other processes trimming too, and the next trim tries again.
func (c Cache) trim() {
	files, _ := os.ReadDir(c.Dir)
	var entries []os.FileInfo
	for _, file := range files {
		info, err := file.Info()
		switch {
		case err != nil:
		case strings.HasPrefix(file.Name(), entryPrefix):
			entries = append(entries, info)
		case strings.HasPrefix(file.Name(), scratchPrefix) && time.Since(info.ModTime()) > abandonedAfter:
			_ = os.RemoveAll(filepath.Join(c.Dir, file.Name()))
		}
	}
	slices.SortFunc(entries, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for _, entry := range entries {
		size += entry.Size()
		if size > c.MaxSize && time.Since(entry.ModTime()) > gracePeriod {
			_ = os.Remove(filepath.Join(c.Dir, entry.Name()))
		}
	}
}
