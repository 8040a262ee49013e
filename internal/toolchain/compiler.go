// Package toolchain turns C into executables, libraries and objects with the system's compiler, and keeps the build cache.
package toolchain

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"unicode"
)

// ErrNoCompiler means that no C compiler was asked for and none is installed.
var ErrNoCompiler = errors.New("no C compiler found")

// Compiler is a command that takes gcc's options.
type Compiler struct {
	program string   // the path of an executable
	args    []string // the words that the user put after it
	isOurs  bool     // the user named none, and so has no opinion on the linker
}

// Find returns the compiler that command names, which may have arguments and quotes, as in
// `ccache "/my tools/gcc" -march=native`. An empty command means $CC, or else the system's own.
func Find(command string) (*Compiler, error) {
	if command == "" {
		command = os.Getenv("CC")
	}
	words, closed := splitCommand(command)
	if len(words) == 0 && closed {
		for _, name := range [...]string{"cc", "gcc", "clang"} {
			if path, err := exec.LookPath(name); err == nil {
				return &Compiler{program: path, isOurs: true}, nil
			}
		}
		return nil, ErrNoCompiler
	}
	if path, err := exec.LookPath(command); err == nil { // which may hold spaces
		return &Compiler{program: path}, nil
	}
	if !closed {
		return nil, fmt.Errorf("the C compiler's command has an unclosed quote: %s", command)
	}
	path, err := exec.LookPath(words[0])
	if err != nil {
		return nil, fmt.Errorf("cannot run the C compiler '%s': %w", words[0], errors.Unwrap(err))
	}
	return &Compiler{program: path, args: words[1:]}, nil
}

// splitCommand splits at spaces outside quotes. Backslashes are ordinary, for the sake of Windows paths.
func splitCommand(command string) (words []string, closed bool) {
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words = append(words, word.String())
			word.Reset()
			inWord = false
		}
	}
	return words, quote == 0
}

// toolVariables are those of the environment that change what a compiler or linker finds.
var toolVariables = [...]string{
	"PATH", "CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX", "LD_RUN_PATH", "SDKROOT", "MACOSX_DEPLOYMENT_TARGET",
	"AR", "OBJCOPY",
}

// Describe writes what tells this compiler from others to a hash. Asking it for its version would
// cost more than all the rest of a cached run, so the files that its command names stand for it.
func (c *Compiler) Describe(hash io.Writer) {
	_, _ = fmt.Fprintf(hash, "%s/%s %q %q\n", runtime.GOOS, runtime.GOARCH, c.program, c.args)
	for _, name := range toolVariables {
		_, _ = fmt.Fprintf(hash, "%q\n", os.Getenv(name))
	}
	describeFile(hash, c.program)
	for _, arg := range c.args {
		if path, err := exec.LookPath(arg); err == nil {
			arg = path
		}
		describeFile(hash, strings.TrimPrefix(arg, "@")) // which starts the name of a file of options
	}
}

// describeFile includes the time, since an upgrade may leave the compiler's driver as it was.
func describeFile(hash io.Writer, path string) {
	stamp, modified := inspect(path)
	_, _ = fmt.Fprintln(hash, stamp, modified.UnixNano()) // a hash takes all that it is given
}
