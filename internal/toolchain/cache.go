package toolchain

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"sort"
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

	// An entry's modification time is when it was last used, give or take touchInterval.
	touchInterval = time.Minute
	// gracePeriod protects an entry that another process has looked up and is about to run.
	gracePeriod = 2 * touchInterval
	// trimOdds is how many new notes share the cost of one look through the whole cache.
	trimOdds = 16
	// largeEntry is the size of an executable that is worth a look of its own.
	largeEntry = 1 << 20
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
	return Cache{Dir: Absolute(dir), MaxSize: defaultCacheSize}
}

// keep moves what was built into the cache, if it can. The note under key has its inputs, and then its name.
func (c Cache) keep(built *Executable, key []byte, inputs []input) {
	_ = os.Chmod(built.Path, 0o755) // an entry that cannot be run counts as damaged
	code, err := os.ReadFile(built.Path)
	name := executableName(code)
	entry := filepath.Join(c.Dir, name)
	if err != nil || os.Rename(built.Path, entry) != nil {
		return
	}
	built.Release()
	built.Path, built.Key, built.scratch = entry, key, nil
	c.Store(key, append(appendInputs(nil, inputs), name...))
	if len(code) > largeEntry {
		c.trim()
	}
}

// Lookup returns the entry whose [Executable.Key] is key, or nil if it is gone or one of its inputs has changed.
func (c Cache) Lookup(key []byte) *Executable {
	note, ok := c.Load(key)
	if !ok {
		return nil
	}
	inputs, rest, ok := cutInputs(note)
	if !ok {
		return nil
	}
	name := string(rest)
	if code, mode := c.read(name); executableName(code) != name || mode&0o100 == 0 && runtime.GOOS != "windows" {
		return nil
	}
	return &Executable{Path: filepath.Join(c.Dir, name), Key: key, inputs: inputs}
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
	return note, bytes.HasPrefix(data, checksum(key, note))
}

// Store keeps a note under key, if it can.
func (c Cache) Store(key, note []byte) {
	if c.Dir == "" || os.MkdirAll(c.Dir, 0o700) != nil {
		return
	}
	_ = wholefile.Write(wholefile.File{Path: filepath.Join(c.Dir, entryName(notePrefix, key)), Data: append(checksum(key, note), note...), Mode: wholefile.DataMode}) // at worst the work is done again
	if rand.N(trimOdds) == 0 {
		c.trim()
	}
}

// checksum is what a note's file starts with.
func checksum(key, note []byte) []byte {
	hash := sha256.New()
	hash.Write(key)
	hash.Write(note)
	return hash.Sum(nil)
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
		case strings.HasPrefix(file.Name(), wholefile.TemporaryPrefix) && time.Since(info.ModTime()) > gracePeriod: // its writer was killed
			_ = os.Remove(filepath.Join(c.Dir, file.Name()))
		}
	}
	sort.Slice(entries, func(i, j int) bool { return entries[i].ModTime().After(entries[j].ModTime()) })
	var size int64
	for _, entry := range entries {
		size += max(entry.Size(), blockSize)
		if size > c.MaxSize && time.Since(entry.ModTime()) > gracePeriod {
			_ = os.Remove(filepath.Join(c.Dir, entry.Name()))
		}
	}
}
