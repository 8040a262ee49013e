// Slango compiles shaders, and runs, builds and checks programs, written in Slang. For usage, run `slango help`.
package main

import (
	"cmp"
	"context"
	_ "embed" // for the usage text
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/term"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

//go:embed usage.txt
var usage string

const exitFailure = 1

func main() {
	reserveStack(false)
	os.Exit(execute(os.Args[1:]))
}

// execute carries out a command line and returns the exit code.
func execute(args []string) int {
	var sink diag.Sink
	in := parseArgs(args, &sink)
	if in.report(); sink.Errors() > 0 {
		return exitFailure
	}
	delayCollection(in)
	if len(in.parts) > 1 {
		if err := in.options.Validate(); err != nil {
			return in.fail(err) // once, not for each file
		}
	}
	ctx := context.Background()
	if in.watch {
		watch(ctx, in.parts)
		return 0
	}
	return cmp.Or(carryOutAll(ctx, in.parts)...)
}

// carryOut does what the command asks, prints any errors, and returns the exit code.
func (in *invocation) carryOut(ctx context.Context) int {
	in.sink = &diag.Sink{}
	exitCode, err := in.execute(ctx)
	if in.report(); in.sink.Errors() > 0 || ctx.Err() != nil {
		return exitFailure
	}
	if err != nil {
		return in.fail(err)
	}
	return exitCode
}

func (in *invocation) fail(err error) (exitCode int) {
	if failure, ok := errors.AsType[*slango.Error](err); ok {
		in.render(failure.Report)
	} else {
		fmt.Fprintln(in.stderr, "error:", err)
	}
	return exitFailure
}

func (in *invocation) execute(ctx context.Context) (exitCode int, err error) {
	if in.dumpIR {
		in.options.DumpIR = in.stdout
		if in.command == "run" {
			in.options.DumpIR = in.stderr // standard output is the program's
		}
	}
	switch in.command {
	case "help":
		_, err = fmt.Print(usage)
		return 0, err
	case "version":
		_, err = fmt.Println("slango", slango.Version)
		return 0, err
	case "check":
		return in.check(), nil
	case "bindgen":
		return 0, in.bindgen(ctx)
	case "compile":
		return 0, in.compileAll(ctx)
	}
	job := slango.Job{Path: in.files[0], Options: in.options, Warn: in.render}
	if in.command == "build" {
		return 0, in.buildOutput(ctx, job)
	}
	return in.run(ctx, job)
}

func (in *invocation) check() (exitCode int) {
	report := slango.Check(in.files[0], in.options)
	if in.render(report); report.HasErrors() {
		return exitFailure
	}
	return 0
}

func (in *invocation) run(ctx context.Context, job slango.Job) (exitCode int, err error) {
	process := slango.Process{Args: in.programArgs, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	if !in.interpret {
		process.Replace = !in.watch
		return job.Run(ctx, process)
	}
	program, err := slango.Compile(job.Path, job.Options)
	if err != nil {
		return 0, err
	}
	in.render(program.Warnings())
	return program.Interpret(ctx, process)
}

func (in *invocation) render(report slango.Report) {
	if len(report.Diagnostics) > 0 {
		fmt.Fprint(in.stderr, report.Render(in.useColor()))
	}
}

// report prints what is wrong with the command line, or with writing its outputs.
func (in *invocation) report() {
	if len(in.sink.Diagnostics()) > 0 {
		_ = diag.Printer{Files: &source.Set{}, Color: in.useColor()}.Print(in.stderr, in.sink) // there is nowhere else to say it
	}
}

func (in *invocation) useColor() bool {
	if in.color != "" && in.color != "auto" {
		return in.color == "always"
	}
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(os.Stderr)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func isFile(path string) bool {
	info := stat(path)
	return info != nil && info.Mode().IsRegular()
}
