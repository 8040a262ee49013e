package toolchain

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// maxHashed is the size past which a file is known by its size and time.
const maxHashed = 4 << 20

// input is a file that a build read, or a path where a file would have changed the build, had there been one.
type input struct{ path, stamp string }

// inspect returns a stamp that changes when the file does, and is empty if there is none.
// The system's many headers and large libraries would take longer to hash than a cached run takes in all.
func inspect(path string) (stamp string, modified time.Time) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return "", time.Time{}
	}
	if info.Size() <= maxHashed && !isSystems(path) {
		if data, err := os.ReadFile(path); err == nil {
			return fmt.Sprintf("%x", sha256.Sum256(data)), info.ModTime()
		}
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano()), info.ModTime()
}

func isSystems(path string) bool {
	return strings.HasPrefix(path, "/usr/") || strings.HasPrefix(path, "/lib/") || strings.HasPrefix(path, "/lib64/")
}

func (in input) isCurrent() bool {
	stamp, _ := inspect(in.path)
	return stamp == in.stamp
}

// stampAll reports too whether the stamps are those of what a build that began at start has read.
func stampAll(paths []string, start time.Time) (inputs []input, settled bool) {
	slices.Sort(paths)
	settled = true
	for _, path := range slices.Compact(paths) {
		stamp, modified := inspect(path)
		inputs = append(inputs, input{path, stamp})
		settled = settled && (modified.Before(start) || modified.After(time.Now()))
	}
	return inputs, settled
}

// prerequisites returns the files in a Make rule that the C compiler wrote for a target with no colon in its name.
func prerequisites(rule string) (paths []string) {
	_, rule, _ = strings.Cut(rule, ":")
	rule = strings.NewReplacer("\\\r\n", " ", "\\\n", " ", `\ `, "\x00", `\#`, "#", `\:`, ":", "$$", "$").Replace(rule)
	for word := range strings.FieldsFuncSeq(rule, func(r rune) bool { return r == ' ' || r == '\n' || r == '\r' }) {
		if word != "-" && word != "<stdin>" {
			paths = append(paths, absolute(strings.ReplaceAll(word, "\x00", " ")))
		}
	}
	return paths
}

// tracedFiles returns the files that a linker listed, as "path" or "archive(member)", and that are still there.
func tracedFiles(trace string) (paths []string) {
	for line := range strings.Lines(trace) {
		path := strings.TrimSpace(line)
		if member := strings.LastIndexByte(path, '('); member > 0 && strings.HasSuffix(path, ")") {
			path = path[:member]
		}
		if isBuilt(path) {
			paths = append(paths, absolute(path))
		}
	}
	return paths
}

// absolute keeps "..", which may follow a symbolic link.
func absolute(path string) string {
	if dir, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		return dir + string(filepath.Separator) + path
	}
	return path
}

// rivalHeaders returns the paths in dirs at which a new header could be found in place of one of those that were.
func rivalHeaders(headers, dirs []string) (paths []string) {
	for _, header := range headers {
		names := []string{filepath.Base(header)}
		for _, root := range append([]string{"/include"}, dirs...) {
			if _, name, ok := strings.Cut(header, root+"/"); ok {
				names = append(names, name)
			}
		}
		for _, dir := range dirs {
			for _, name := range names {
				paths = append(paths, absolute(filepath.Join(dir, name)))
			}
		}
	}
	return paths
}

// rivalLibraries returns the paths that a linker with these options tries before the system's.
func rivalLibraries(args []string) (paths []string) {
	for _, dir := range append(valuesOf("-L", args), filepath.SplitList(os.Getenv("LIBRARY_PATH"))...) {
		for _, name := range valuesOf("-l", args) {
			files := []string{"lib" + name + ".so", "lib" + name + ".dylib", "lib" + name + ".a"}
			if exact, ok := strings.CutPrefix(name, ":"); ok {
				files = []string{exact}
			}
			for _, file := range files {
				paths = append(paths, absolute(filepath.Join(dir, file)))
			}
		}
	}
	return paths
}
