package slango

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/interp"
	"github.com/slango-lang/slango/internal/toolchain"
)

// Process is what a running program is connected to. Nil streams are empty, and discard what is written.
type Process struct {
	// Args are the arguments after argv[0], which is the path of the source file.
	Args []string
	// Env is the environment, as NAME=value. If it is nil, the program has that of this process.
	Env            []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Replace lets Run turn the calling process into the program where the system can, and then not
	// return. The program has the process's own standard streams, so pass those.
	Replace bool
}

func (p Process) argv(path string) []string { return append([]string{path}, p.Args...) }

func (p Process) environment() []string {
	if p.Env == nil {
		return os.Environ()
	}
	return p.Env
}

// Run builds the program, unless the cache has it, runs it, and returns its exit code: 134 if it
// traps, or 128 plus the number of a signal that ends it. Where there is no C compiler, and none
// was asked for by name, Run interprets the program. Ending ctx stops the program, with ctx's error.
func (p *Program) Run(ctx context.Context, process Process) (exitCode int, err error) {
	b, err := newBuilder(ctx, p.options.Build, "")
	if errors.Is(err, ErrNoCompiler) {
		return p.Interpret(ctx, process)
	}
	if err != nil {
		return 0, err
	}
	if err := p.requireMain(); err != nil {
		return 0, err
	}
	built, err := p.build(ctx, b)
	if err != nil {
		return 0, err
	}
	defer built.Release()
	return launch(ctx, built.Executable, p.path, process)
}

// launch runs the executable that was built from the file at path.
func launch(ctx context.Context, exe *toolchain.Executable, path string, process Process) (exitCode int, err error) {
	if process.Replace && exe.Cached() {
		_ = syscall.Exec(exe.Path, process.argv(path), process.environment()) // if it returns, a child will do
	}

	cmd := exec.CommandContext(ctx, exe.Path)
	cmd.Args, cmd.Env = process.argv(path), process.Env
	cmd.Stdout, cmd.Stderr = process.Stdout, process.Stderr
	err = runWithInput(cmd, process.Stdin)
	if err == nil {
		return 0, nil
	}
	if ctx.Err() != nil {
		return 0, runFailure(ctx.Err())
	}
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		return 0, runFailure(err)
	}
	if status, ok := exit.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal()), nil
	}
	return exit.ExitCode(), nil
}

// runWithInput is cmd.Run, but does not outlast the program by waiting for input that never comes.
func runWithInput(cmd *exec.Cmd, input io.Reader) error {
	// A reader that is merely not at its end is done with well within this.
	const patience = 100 * time.Millisecond
	if _, isFile := input.(*os.File); isFile || input == nil {
		cmd.Stdin = input
		return cmd.Run()
	}
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	fed := make(chan error, 1)
	go func() {
		defer pipe.Close()
		fed <- feed(pipe, input)
	}()
	err = cmd.Wait()
	select {
	case readErr := <-fed:
		return cmp.Or(err, readErr)
	case <-time.After(patience):
		return err
	}
}

// feed returns only the reader's errors, since a program need not take all its input.
func feed(pipe io.Writer, input io.Reader) error {
	buffer := make([]byte, 32<<10)
	for {
		n, err := input.Read(buffer)
		if written, _ := pipe.Write(buffer[:n]); written < n || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// Interpret runs the program in this process, and returns its exit code. It needs no C compiler, and
// reports use after free, double free, leaks and access out of bounds on the program's standard error.
func (p *Program) Interpret(ctx context.Context, process Process) (exitCode int, err error) {
	if err := p.requireMain(); err != nil {
		return 0, err
	}
	p.settled.Do(p.settle)
	options := interp.Options{
		Args: process.argv(p.path), Env: process.environment(), Stats: p.options.Stats,
		Stdin: process.Stdin, Stdout: process.Stdout, Stderr: process.Stderr,
	}
	if exitCode, err = interp.Run(ctx, p.module, p.files, options); err != nil {
		return 0, runFailure(err)
	}
	return exitCode, nil
}

func runFailure(err error) error {
	return failure(err, func(sink *diag.Sink) {
		sink.Errorf(diag.CannotRunProgram, nowhere, "cannot run the program: %v", err)
	})
}
