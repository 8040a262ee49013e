package toolchain

import (
	"bytes"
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

// appendInputs adds each path and stamp to a note, and then an empty path.
func appendInputs(note []byte, inputs []input) []byte {
	for _, in := range inputs {
		note = append(note, in.path+"\x00"+in.stamp+"\x00"...)
	}
	return append(note, 0)
}

// cutInputs reads what appendInputs wrote, and reports whether each stamp still holds.
func cutInputs(note []byte) (paths []string, rest []byte, areCurrent bool) {
	field := func() string {
		text, after, _ := bytes.Cut(note, []byte{0})
		note = after
		return string(text)
	}
	for path := field(); path != ""; path = field() {
		if stamp, _ := inspect(path); stamp != field() {
			return nil, nil, false
		}
		paths = append(paths, path)
	}
	return paths, note, true
}

// stampAll reports too whether the stamps are those of what a build that began at start has read.
func stampAll(paths []string, start time.Time) (inputs []input, settled bool) {
	settled = true
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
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
			paths = append(paths, Absolute(strings.ReplaceAll(word, "\x00", " ")))
		}
	}
	return paths
}

// tracedFiles returns the files that a linker listed, as "path" or "archive(member)", and that are still there.
func tracedFiles(trace string) (paths []string) {
	for line := range strings.Lines(trace) {
		path, member := strings.TrimSpace(line), ""
		if open := strings.LastIndexByte(path, '('); open > 0 && strings.HasSuffix(path, ")") {
			path, member = path[:open], path[open+1:len(path)-1]
		}
		if isBuilt(path) {
			paths = append(paths, Absolute(path))
		}
		if filepath.IsAbs(member) && isBuilt(member) { // a thin archive only names its objects
			paths = append(paths, Absolute(member))
		}
	}
	return paths
}
