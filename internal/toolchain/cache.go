package toolchain

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/slango-lang/slango/internal/wholefile"
)

const (
	defaultCacheSize = 256 << 20
	// blockSize is the least room that a file takes on a disk.
	blockSize = 4096

	executablePrefix = "slango-exe-"
	notePrefix       = "slango-note-"
	scratchPrefix    = wholefile.TemporaryPrefix

	// An entry's modification time is when it was last used, give or take touchInterval.
	touchInterval = time.Minute
	// gracePeriod protects an entry that another process has looked up and is about to run.
	gracePeriod = 2 * touchInterval
	// abandonedAfter is the age at which a scratch file or directory must belong to a build that was killed.
	abandonedAfter = 24 * time.Hour
	// trimOdds is how many new notes share the cost of one look through the whole cache.
	trimOdds = 16
)

// Cache keeps two kinds of entry: executables, named after their contents, and notes, which lead to
// them from a key. Any number of processes may share one, as an entry appears whole, by renaming.
// A damaged entry counts as missing. Without a usable Dir, nothing is kept.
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
	if name, ok := c.Load(key); ok {
		if exe := c.Executable(string(name)); exe != nil {
			return exe, nil
		}
	}

	scratch, inCache, err := c.makeScratch()
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	built := &Executable{Path: filepath.Join(scratch, executableName(nil)), scratch: scratch}
	if err := cc.compile(ctx, source, options, built.Path); err != nil {
		built.Release()
		return nil, err
	}
	if options.Product == Object {
		_ = os.Chmod(built.Path, 0o755) // an entry that cannot be run counts as damaged
	}
	code, err := os.ReadFile(built.Path)
	entry := &Executable{Path: filepath.Join(c.Dir, executableName(code))}
	if kept := inCache && err == nil && os.Rename(built.Path, entry.Path) == nil; !kept {
		return built, nil
	}
	built.Release()
	c.Store(key, []byte(entry.Name()))
	return entry, nil
}

// Executable returns the entry whose [Executable.Name] is name, or nil.
func (c Cache) Executable(name string) *Executable {
	code, mode := c.read(name)
	if executableName(code) != name || mode&0o100 == 0 && runtime.GOOS != "windows" {
		return nil
	}
	return &Executable{Path: filepath.Join(c.Dir, name)}
}

func executableName(code []byte) string {
	name := entryName(executablePrefix, code)
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return name
}

func entryName(prefix string, of []byte) string {
	sum := sha256.Sum256(of)
	return prefix + hex.EncodeToString(sum[:20])
}

// Load returns the note that was last stored under key.
func (c Cache) Load(key []byte) (note []byte, ok bool) {
	data, _ := c.read(entryName(notePrefix, key))
	note = data[min(sha256.Size, len(data)):]
	return note, bytes.Equal(data, sealed(key, note))
}

// Store keeps a note under key, if it can.
func (c Cache) Store(key, note []byte) {
	if c.Dir == "" {
		return
	}
	_ = wholefile.Write(wholefile.File{Path: filepath.Join(c.Dir, entryName(notePrefix, key)), Data: sealed(key, note), Mode: 0o666}) // at worst the work is done again
	if rand.N(trimOdds) == 0 {
		c.trim()
	}
}

// sealed puts a checksum before a note.
func sealed(key, note []byte) []byte {
	sum := sha256.Sum256(slices.Concat(key, note))
	return append(sum[:], note...)
}

// key hashes the source, the flags and the compiler.
func (c *Compiler) key(source []byte, options Options) []byte {
	hash := sha256.New()
	c.Describe(hash)
	_, _ = fmt.Fprintf(hash, "%q %q\n", options.flags(), options.Libraries)
	hash.Write(source)
	return hash.Sum(nil)
}

// Describe writes what tells this compiler from others to a hash. Asking it for its version would
// cost more than all the rest of a cached run, so the files that its command names stand for it.
func (c *Compiler) Describe(hash io.Writer) {
	_, _ = fmt.Fprintf(hash, "%s/%s %q %q\n", runtime.GOOS, runtime.GOARCH, c.program, c.args)
	describeFile(hash, c.program)
	for _, arg := range c.args {
		if path, err := exec.LookPath(arg); err == nil {
			arg = path
		}
		describeFile(hash, arg)
	}
}

func describeFile(hash io.Writer, path string) {
	var size, modified int64
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		size, modified = info.Size(), info.ModTime().UnixNano()
	}
	_, _ = fmt.Fprintln(hash, size, modified) // a hash takes all that it is given
}

// read returns what can be read of an entry, which may be nothing, and notes that it is still wanted.
func (c Cache) read(name string) ([]byte, os.FileMode) {
	path := filepath.Join(c.Dir, name)
	info, err := os.Stat(path)
	if c.Dir == "" || err != nil {
		return nil, 0
	}
	if now := time.Now(); now.Sub(info.ModTime()) > touchInterval {
		_ = os.Chtimes(path, now, now) // a read-only cache is still good to run from
	}
	data, _ := os.ReadFile(path)
	return data, info.Mode()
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
		case strings.HasPrefix(file.Name(), executablePrefix), strings.HasPrefix(file.Name(), notePrefix):
			entries = append(entries, info)
		case strings.HasPrefix(file.Name(), scratchPrefix) && time.Since(info.ModTime()) > abandonedAfter:
			_ = os.RemoveAll(filepath.Join(c.Dir, file.Name()))
		}
	}
	slices.SortFunc(entries, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for _, entry := range entries {
		size += max(entry.Size(), blockSize)
		if size > c.MaxSize && time.Since(entry.ModTime()) > gracePeriod {
			_ = os.Remove(filepath.Join(c.Dir, entry.Name()))
		}
	}
}
