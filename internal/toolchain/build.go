package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/slango-lang/slango/internal/wholefile"
)

// Build returns the product of source, and runs the compiler only on what has changed since the cache last saw it.
func (c Cache) Build(ctx context.Context, cc *Compiler, source []byte, options Options) (*Executable, error) {
	return c.build(ctx, step{cc: cc, source: source, Options: options})
}

// step makes one file, from the user's C in file, or else from source.
type step struct {
	Options
	cc     *Compiler
	source []byte
	file   string

	scratch *scratch
	read    []string // the paths of its inputs
}

// key hashes all that the outcome depends on but the contents of files.
func (s *step) key() []byte {
	hash := sha256.New()
	s.cc.Describe(hash)
	options := s.Options
	options.Amend = nil
	dir, _ := os.Getwd() // which $CC may have paths from, and debug information has
	_, _ = fmt.Fprintf(hash, "%q %q %q %#v\n", dir, s.file, s.flags(), options)
	hash.Write(s.source)
	return hash.Sum(nil)
}

func (c Cache) build(ctx context.Context, s step) (*Executable, error) {
	key := s.key()
	if exe := c.Lookup(key); exe != nil {
		return exe, nil
	}
	start := time.Now()
	var err error
	if s.scratch, err = c.makeScratch(); err != nil {
		return nil, err
	}
	built := &Executable{Path: s.scratch.path(executableName(nil)), scratch: s.scratch}
	if err = s.make(ctx, c, built.Path); err == nil {
		err = s.amend(built.Path)
	}
	if err != nil {
		if built.Release(); s.scratch.inCache && isDiskFull(err) {
			return Cache{}.build(ctx, s)
		}
		return nil, err
	}
	built.inputs = s.read
	if inputs, settled := stampAll(s.read, start); s.scratch.inCache && settled {
		c.keep(built, key, inputs)
	}
	return built, nil
}

func (s *step) make(ctx context.Context, cache Cache, output string) error {
	files, err := s.compileFiles(ctx, cache)
	switch {
	case err != nil:
		return err
	case s.Product == StaticLibrary:
		return s.archive(ctx, files, output)
	case s.Product == Object:
		return s.compile(ctx, s.Options, output)
	}
	args, err := s.linkFlags(files)
	if err != nil {
		return err
	}
	if option := s.cc.fastLinker(); option != "" {
		err := s.compile(ctx, s.Options, output, append(args, option)...)
		if failed, ok := errors.AsType[*CompileError](err); !ok || failed.RanOut() {
			return err
		}
	}
	return s.compile(ctx, s.Options, output, args...) // if it fails too, its errors are the ones to show
}

func (s *step) amend(path string) error {
	if s.Amend == nil {
		return nil
	}
	code, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return wholefile.Write(wholefile.File{Path: path, Data: s.Amend(code), Mode: wholefile.ProgramMode})
}

// compileFiles returns the Files with an object in place of each source. Objects have cache entries of their own.
func (s *step) compileFiles(ctx context.Context, cache Cache) ([]string, error) {
	files, failures := slices.Clone(s.Files), make([]error, len(s.Files))
	inputs := make([][]string, len(files))
	var group sync.WaitGroup
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, file := range s.Files {
		if s.read = append(s.read, file); !IsSource(file) {
			continue
		}
		slots <- struct{}{}
		group.Go(func() {
			defer func() { <-slots }()
			object, err := cache.build(ctx, step{cc: s.cc, file: file, Options: s.forObject()})
			if err == nil {
				defer object.Release()
				// The linker names an object in its errors, and the cache may be trimmed meanwhile.
				files[i], inputs[i] = s.scratch.path(fmt.Sprintf("%d-%s.o", i, filepath.Base(file))), object.inputs
				err = object.CopyTo(files[i])
			}
			failures[i] = err
		})
	}
	group.Wait()
	s.read = append(s.read, slices.Concat(inputs...)...)
	return files, cmp.Or(failures...)
}

// compile runs the C compiler on the step's C, and notes what that reads.
func (s *step) compile(ctx context.Context, options Options, output string, link ...string) error {
	// The user's words come first, as they may name a wrapper's compiler; but a linker
	// wants libraries after the code that needs them.
	words, _ := splitLibraries(s.cc.args)
	rule := s.scratch.path("inputs.d")
	code := append(slices.Clone(s.Defines), s.file)
	if s.file == "" {
		code = slices.Concat(generatedFlags[:], []string{"-x", "c", "-", "-x", "none"})
	}
	args := slices.Concat(words, options.flags(), []string{"-pipe", "-MD", "-MF", rule, "-MT", "output", "-o", output}, code, link)
	trace, err := s.run(ctx, output, s.cc.program, args...)
	if err != nil {
		return err
	}
	text, _ := os.ReadFile(rule) // plain assembly has none
	headers, search := prerequisites(string(text)), s.cc.headerSearch(options.Compile)
	if s.file != "" {
		headers = append(headers, s.file)
	}
	libraries := slices.DeleteFunc(tracedFiles(trace), func(path string) bool { return strings.HasPrefix(path, s.scratch.dir) })
	s.read = slices.Concat(s.read, headers, search.rivals(headers), search.follow(s.source, headers), libraries, rivalLibraries(args))
	return nil
}

// run returns the standard output of a program that has to write the file output.
func (s *step) run(ctx context.Context, output, program string, args ...string) (string, error) {
	var printed, log bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(s.source), &printed, &log
	cmd.Env = append(os.Environ(), "LC_ALL=C") // for messages that can be recognized
	cmd.WaitDelay = time.Second
	err := cmd.Run()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if errors.Is(err, exec.ErrWaitDelay) { // a wrapper has left a server running
		err = nil
	}
	if err == nil && !isBuilt(output) {
		err = errors.New("it wrote no executable")
	}
	if err != nil {
		return "", &CompileError{Program: program, File: s.file, Err: err, Output: strings.ReplaceAll(log.String(), s.scratch.dir+string(filepath.Separator), "")}
	}
	return printed.String(), nil
}

func isBuilt(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}
