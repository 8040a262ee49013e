package toolchain

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// CompileError is a failure of the C compiler or the linker.
type CompileError struct {
	Program string
	File    string // the user's, if it failed on one
	Err     error
	Output  string // what it printed
}

func (e *CompileError) Error() string {
	where := ""
	if e.File != "" {
		where = " on '" + e.File + "'"
	}
	return strings.TrimSpace(fmt.Sprintf("the C compiler '%s' failed%s: %v\n%s", e.Program, where, e.Err, e.Output))
}

// Unwrap returns how the process ended.
func (e *CompileError) Unwrap() error { return e.Err }

// RanOut reports that the system stopped the compiler or refused it memory, in the words of gcc or clang.
func (e *CompileError) RanOut() bool {
	return says(e, ": killed", "cpu time limit exceeded", "out of memory", "memory exhausted")
}

// isDiskFull takes an error of the system's, or of a tool that quotes one.
func isDiskFull(err error) bool { return says(err, "no space left on device", "disk quota exceeded") }

func says(err error, phrases ...string) bool {
	text := strings.ToLower(err.Error())
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// Report makes a diagnostic of one of this package's errors, with a note for each line that the tool printed.
func Report(sink *diag.Sink, err error) {
	const maxNotes = 30
	var nowhere source.Span
	code, help := diag.CCompilerFailed, ""
	if _, ok := errors.AsType[*PackageError](err); ok {
		code, help = diag.MissingPackage, "install its development package, or add the directory of its .pc file to PKG_CONFIG_PATH"
	}
	lines := strings.Split(err.Error(), "\n")
	d, log := sink.Errorf(code, nowhere, "%s", lines[0]), lines[1:]
	d.Help = help
	for _, line := range log[:min(len(log), maxNotes)] {
		d.Notef(nowhere, "%s", line)
	}
	if len(log) > maxNotes {
		d.Notef(nowhere, "and %d more lines", len(log)-maxNotes)
	}
}

// Complaint is a line of a linker's output, and the symbol or library that it is about.
type Complaint struct{ Name, Line string }

// MissingSymbols returns those that nothing defines, in the words of GNU ld, gold, lld, mold or Apple's linker.
func (e *CompileError) MissingSymbols() []Complaint {
	return e.complaints("undefined reference to `%'", "undefined reference to '%'", "undefined reference to symbol '%'",
		"undefined symbol: %\n", `"_%", referenced from`)
}

// MissingLibraries returns the values of the -l options that lead to no file.
func (e *CompileError) MissingLibraries() []Complaint {
	return e.complaints("cannot find -l%: ", "cannot find -l%\n", "unable to find library -l%\n", "library not found: %\n",
		"library not found for -l%\n", "library '%' not found")
}

// complaints finds what stands for the % in the first pattern that each line matches, once for each name.
func (e *CompileError) complaints(patterns ...string) (found []Complaint) {
	for line := range strings.Lines(strings.ReplaceAll(e.Output, "\r", "") + "\n") {
		for _, pattern := range patterns {
			before, after, _ := strings.Cut(pattern, "%")
			_, rest, _ := strings.Cut(line, before)
			name, _, ok := strings.Cut(rest, after)
			if !ok {
				continue
			}
			if !slices.ContainsFunc(found, func(c Complaint) bool { return c.Name == name }) {
				found = append(found, Complaint{name, strings.TrimSpace(line)})
			}
			break
		}
	}
	return found
}
