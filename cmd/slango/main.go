// Slango runs, builds and checks programs written in Slang. For usage, run `slango help`.
package main

import (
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
	delayCollection()
	os.Exit(execute(os.Args[1:]))
}

// execute carries out a command line and returns the exit code.
func execute(args []string) int {
	var sink diag.Sink
	in := parseArgs(args, &sink)
	if sink.Errors() > 0 {
		_ = diag.Printer{Files: &source.Set{}, Color: useColor()}.Print(os.Stderr, &sink) // there is nowhere else to say it
		return exitFailure
	}
	exitCode, err := in.execute(context.Background())
	if err == nil {
		return exitCode
	}
	if failure, ok := errors.AsType[*slango.Error](err); ok {
		render(failure.Report)
	} else {
		fmt.Fprintln(os.Stderr, "error:", err)
	}
	return exitFailure
}

func (in *invocation) execute(ctx context.Context) (exitCode int, err error) {
	if in.dumpIR {
		in.compile.DumpIR = os.Stdout
		if in.command == "run" {
			in.compile.DumpIR = os.Stderr // standard output is the program's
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
		return in.check()
	}
	job := slango.Job{Path: in.files[0], Options: in.compile, BuildOptions: in.build, Warn: render}
	if in.command == "build" {
		return 0, job.Build(ctx, in.output)
	}
	return in.run(ctx, job)
}

func (in *invocation) check() (exitCode int, err error) {
	if err := in.compile.Validate(); err != nil {
		return 0, err // once, not for each file
	}
	for _, file := range in.files {
		report := slango.Check(file, in.compile)
		render(report)
		if report.HasErrors() {
			exitCode = exitFailure
		}
	}
	return exitCode, nil
}

func (in *invocation) run(ctx context.Context, job slango.Job) (exitCode int, err error) {
	process := slango.Process{Args: in.programArgs, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	if !in.interpret {
		process.Replace = true
		return job.Run(ctx, process)
	}
	program, err := slango.Compile(job.Path, job.Options)
	if err != nil {
		return 0, err
	}
	render(program.Warnings())
	return program.Interpret(ctx, process)
}

func render(report slango.Report) {
	if len(report.Diagnostics) > 0 {
		fmt.Fprint(os.Stderr, report.Render(useColor()))
	}
}

func useColor() bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stderr.Fd()))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
