// Package toolchain turns C into executables, libraries and objects with the system's compiler, and keeps the build cache.
package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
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

// Product is the kind of file to build.
type Product uint8

// The products.
const (
	Program Product = iota
	SharedLibrary
	Object // position-independent, so that it links into either of the others
)

// Options say how to compile.
type Options struct {
	Product  Product
	Optimize int  // 0 to 3
	Sanitize bool // stop at the first memory error or undefined behaviour
	// Libraries are the linker's options for what the code needs, such as -lm.
	Libraries []string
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

// flags returns the options that decide what is built.
func (o Options) flags() []string {
	flags := []string{
		"-O" + strconv.Itoa(o.Optimize),
		"-ffp-contract=off", // fusing a*b+c would make results depend on the level and the processor
		"-fno-math-errno",
	}
	switch o.Product {
	case SharedLibrary:
		flags = append(flags, "-fPIC", "-shared")
	case Object:
		flags = append(flags, "-fPIC", "-c")
	}
	if runtime.GOOS == "linux" {
		flags = append(flags, "-fstack-clash-protection") // or a large frame steps over the guard page, into another thread's stack
	}
	if o.Optimize == 0 || o.Sanitize {
		flags = append(flags, "-g")
	}
	if o.Sanitize {
		flags = append(flags, "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-fno-omit-frame-pointer",
			// The end of an empty list is null plus zero, which both compilers define but this check reports.
			"-fno-sanitize=pointer-overflow")
	}
	return flags
}

// CompileError is a failure of the C compiler or the linker.
type CompileError struct {
	Program string
	Err     error
	Output  string // what it printed
}

func (e *CompileError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("the C compiler '%s' failed: %v\n%s", e.Program, e.Err, e.Output))
}

// Unwrap returns how the process ended.
func (e *CompileError) Unwrap() error { return e.Err }

// compile builds source into output, which must be a path that nobody else uses.
func (c *Compiler) compile(ctx context.Context, source []byte, options Options, output string) error {
	if option := c.fastLinker(); option != "" && options.Product != Object && c.run(ctx, source, options, output, option) == nil {
		return nil
	}
	return c.run(ctx, source, options, output) // if it fails too, its errors are the ones to show
}

// fastLinker returns the option for an installed linker that beats Linux's default, which takes a third of a small build.
func (c *Compiler) fastLinker() string {
	if c.isOurs && runtime.GOOS == "linux" {
		for _, name := range [...]string{"gold", "lld"} {
			if _, err := exec.LookPath("ld." + name); err == nil {
				return "-fuse-ld=" + name
			}
		}
	}
	return ""
}

func (c *Compiler) run(ctx context.Context, source []byte, options Options, output string, extra ...string) error {
	// The user's words come first, as they may name a wrapper's compiler; but a linker
	// wants libraries after the code that needs them.
	words, libraries := splitLibraries(c.args)
	files := []string{"-pipe", "-o", output, "-x", "c", "-", "-x", "none"}
	args := slices.Concat(words, options.flags(), extra, files)
	if options.Product != Object {
		args = slices.Concat(args, libraries, options.Libraries)
	}

	var log bytes.Buffer
	cmd := exec.CommandContext(ctx, c.program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(source), &log, &log
	err := cmd.Run()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil && !isBuilt(output) {
		err = errors.New("it wrote no executable")
	}
	if err != nil {
		return &CompileError{Program: c.program, Err: err, Output: log.String()}
	}
	return nil
}

func splitLibraries(args []string) (others, libraries []string) {
	for _, arg := range args {
		if len(arg) > 2 && strings.HasPrefix(arg, "-l") || strings.HasSuffix(arg, ".a") {
			libraries = append(libraries, arg)
		} else {
			others = append(others, arg)
		}
	}
	return others, libraries
}

func isBuilt(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
