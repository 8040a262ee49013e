package slango

import (
	"bytes"
	"io"
	"os"
	"runtime/debug"
	"slices"
)

// describeSelf writes what tells the running build of slango from any other, and reports whether it could.
func describeSelf(hash io.Writer) bool {
	info, ok := debug.ReadBuildInfo()
	if !ok || slices.Contains(info.Settings, debug.BuildSetting{Key: "-buildmode", Value: "c-shared"}) {
		return false
	}
	// The path from os.Executable may by now lead to a newer build than the one that is running.
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return false
	}
	defer self.Close()
	return describeExecutable(hash, self) == nil
}

// describeExecutable writes the start of the file if the go command's build ID is there, since that
// is a hash of all that was linked. Otherwise it writes the whole file.
func describeExecutable(hash io.Writer, file io.Reader) error {
	const buildIDNote = "\x04\x00\x00\x00\x53\x00\x00\x00\x04\x00\x00\x00Go\x00\x00" // an ELF note of 83 bytes
	const idSize = 83
	head, err := io.ReadAll(io.TeeReader(io.LimitReader(file, 8<<10), hash))
	if _, id, _ := bytes.Cut(head, []byte(buildIDNote)); err != nil || len(id) >= idSize {
		return err
	}
	_, err = io.Copy(hash, file)
	return err
}
