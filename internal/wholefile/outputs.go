package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// The modes of new files, before the umask.
const (
	DataMode    = 0o666
	ProgramMode = 0o777
)

// WriteOutputs is Write for what a compile has made of some inputs. It reports any failure, and returns the system's error if that is the cause.
func WriteOutputs(files []File, inputs []string, sink *diag.Sink) error {
	var nowhere source.Span
	for i, f := range files {
		isSame := func(other File) bool { return filepath.Clean(other.Path) == filepath.Clean(f.Path) }
		if input := overwritten(f.Path, inputs); input != "" {
			sink.Errorf(diag.CannotWriteOutputFile, nowhere, "the output '%s' would overwrite the input '%s'", f.Path, input)
			return nil
		}
		if f.Path != os.DevNull && slices.ContainsFunc(files[:i], isSame) {
			sink.Errorf(diag.DuplicateOutputPaths, nowhere, "two outputs would both be written to '%s'", f.Path)
			return nil
		}
	}
	err := Write(files...)
	if failure, failed := errors.AsType[*fs.PathError](err); failed {
		sink.Errorf(diag.CannotWriteOutputFile, nowhere, "cannot write '%s': %v", failure.Path, failure.Err)
	}
	return err
}

// overwritten returns the input that output is a name for, or "".
func overwritten(output string, inputs []string) string {
	target, err := os.Stat(output)
	if err != nil || !target.Mode().IsRegular() {
		return ""
	}
	for _, path := range inputs {
		if input, err := os.Stat(path); err == nil && os.SameFile(input, target) {
			return path
		}
	}
	return ""
}
