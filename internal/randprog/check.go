package randprog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"testing/fstest"

	"github.com/slango-lang/slango"
)

// A Way is one way to compile and run a source file. Run may panic, as the IR's verifiers do.
type Way struct {
	Name string
	Run  func(ctx context.Context, source string, stdout, stderr io.Writer) (exitCode int, err error)
}

// Interpreted verifies the IR after each pass, and runs it in the interpreter, which checks each access to memory.
func Interpreted(level slango.Optimization) Way {
	return InterpretedWith(slango.Options{Optimize: level, VerifyIR: true})
}

// Unverified is Interpreted without the verifiers, which take half of its time.
func Unverified(level slango.Optimization) Way {
	return InterpretedWith(slango.Options{Optimize: level})
}

// InterpretedWith runs programs in the interpreter, compiled with any options.
func InterpretedWith(options slango.Options) Way {
	return compiled("interpreted", options, (*slango.Program).Interpret)
}

// Native runs programs through the C compiler.
func Native(level slango.Optimization, build slango.BuildOptions) Way {
	return NativeWith(slango.Options{Optimize: level}, build)
}

// NativeWith is Native for any options.
func NativeWith(options slango.Options, build slango.BuildOptions) Way {
	name := "native"
	if build.Sanitize {
		name = "sanitized"
	}
	options.Build = build
	return compiled(name, options, (*slango.Program).Run)
}

func compiled(name string, options slango.Options, run func(*slango.Program, context.Context, slango.Process) (int, error)) Way {
	name += fmt.Sprintf(" at -O%d", options.Optimize-slango.O0)
	if options.Lanes != 0 || options.Arch != "" {
		name += fmt.Sprintf(" --lanes %d -march=%s", options.Lanes, options.Arch)
	}
	return Way{
		Name: name,
		Run: func(ctx context.Context, source string, stdout, stderr io.Writer) (int, error) {
			const path = "random.slang"
			options := options
			options.FS = fstest.MapFS{path: {Data: []byte(source)}}
			p, err := slango.Compile(path, options)
			if err != nil {
				return 0, err
			}
			return run(p, ctx, slango.Process{Stdout: stdout, Stderr: stderr})
		},
	}
}

// A Symptom is the check that a program failed.
type Symptom string

// The symptoms, in the order in which they are looked for.
const (
	Panicked   Symptom = "the compiler panicked"
	Rejected   Symptom = "the program was not built"
	Faulted    Symptom = "the program faulted"
	Unbalanced Symptom = "a value did not live exactly once"
	Differed   Symptom = "the log differs from the first"
)

// A Failure is the first thing that went wrong in a call of [Check].
type Failure struct {
	Way     string
	Symptom Symptom
	Detail  string
}

func (f *Failure) String() string { return fmt.Sprintf("%s: %s\n%s", f.Way, f.Symptom, f.Detail) }

// Check runs a batch of programs in each of the ways, and returns nil if all is well.
func Check(ctx context.Context, ways []Way, programs ...Program) *Failure {
	source := Source(programs...)
	var first string
	for i, way := range ways {
		log, failure := way.log(ctx, source)
		if i == 0 {
			first = log
		}
		if failure == nil && log != first {
			failure = &Failure{Symptom: Differed, Detail: firstDifference(first, log)}
		}
		if failure != nil {
			failure.Way = way.Name
			return failure
		}
	}
	return nil
}

// log runs a file, and makes the checks that need no other log.
func (w Way) log(ctx context.Context, source string) (log string, failure *Failure) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = &Failure{Symptom: Panicked, Detail: fmt.Sprintf("%v\n%s", cause, debug.Stack())}
		}
	}()
	var stdout, stderr strings.Builder
	exitCode, err := w.Run(ctx, source, &stdout, &stderr)
	if err != nil {
		return "", rejection(err)
	}
	if exitCode != 0 || stderr.Len() > 0 {
		return "", &Failure{Symptom: Faulted, Detail: fmt.Sprintf("%sexit code %d", &stderr, exitCode)}
	}
	if err := audit(stdout.String()); err != nil {
		return "", &Failure{Symptom: Unbalanced, Detail: err.Error()}
	}
	return stdout.String(), nil
}

// rejection leaves out the warnings, of which random code earns many.
func rejection(err error) *Failure {
	if failure, ok := errors.AsType[*slango.Error](err); ok {
		for _, d := range failure.Diagnostics {
			if d.Severity == slango.SeverityError {
				detail := fmt.Sprintf("line %d: E%05d %s", d.Position.Line, d.Code, d.Message)
				return &Failure{Symptom: Rejected, Detail: detail}
			}
		}
	}
	return &Failure{Symptom: Rejected, Detail: err.Error()}
}
