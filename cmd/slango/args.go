package main

import (
	"io"
	"os"
	"slices"
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// invocation is what the command line asks for.
type invocation struct {
	command     string
	files       []string
	programArgs []string
	interpret   bool
	dumpIR      bool
	color       string
	options     slango.Options
	bind        slango.BindOptions
	slangc
	// firstLinkFlag is the first of linkFlags that was given.
	firstLinkFlag string

	each, watch bool
	// parts are the commands that it comes to: one for each file of a batch, or else itself.
	parts []*invocation

	sink           *diag.Sink
	stdout, stderr io.Writer
}

var commands = [...]string{"run", "build", "check", "bindgen", "version", "help"}

func (in *invocation) define(definition string) {
	if in.options.Defines == nil {
		in.options.Defines = map[string]string{}
	}
	name, value, hasValue := strings.Cut(definition, "=")
	if hasValue && value == "" {
		value = " " // which C too takes as empty, and not as 1
	}
	in.options.Defines[name] = value
}

func appendList(list *[]string, items string) { *list = append(*list, strings.Split(items, ",")...) }

// nowhere is the place of an error in the command line.
var nowhere source.Span

// parseArgs reports the first fault in args, if any. After one, the rest cannot be told apart reliably.
func parseArgs(args []string, sink *diag.Sink) *invocation {
	in := &invocation{sink: sink, stdout: os.Stdout, stderr: os.Stderr}
	if len(args) == 0 {
		in.command = "help"
	}
	for len(args) > 0 && sink.Errors() == 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			in.takeOperands(args)
			args = nil
		case strings.HasPrefix(arg, "-") && arg != standardStream:
			args = in.parseFlag(arg, args)
		case in.command == "" && len(in.files) == 0 && slices.Contains(commands[:], arg):
			in.command = arg
		default:
			in.addFile(arg)
		}
	}
	if sink.Errors() == 0 && in.command != "help" && in.command != "version" {
		in.validate(sink)
	} else {
		in.each, in.watch = false, false
	}
	if sink.Errors() == 0 {
		in.parts = in.split()
	}
	return in
}

// takeOperands handles what follows "--": files, until run has its one, and then the program's arguments.
func (in *invocation) takeOperands(words []string) {
	for _, word := range words {
		if in.command == "run" && len(in.files) > 0 {
			in.programArgs = append(in.programArgs, word)
		} else {
			in.addFile(word)
		}
	}
}

// validate checks that the arguments suit the command, which is slangc's if none was given.
func (in *invocation) validate(sink *diag.Sink) {
	misuse := func(format string, args ...any) *diag.Diagnostic {
		return sink.Errorf(diag.InvalidCommandLine, nowhere, format, args...)
	}
	if in.command == "" {
		in.command = "compile"
		if closest := in.mistypedCommand(); closest != "" {
			misuse("unknown command '%s'", in.files[0]).Helpf("did you mean '%s'?", closest)
			return
		}
		in.plan()
	}
	in.planNative()
	switch {
	case sink.Errors() > 0:
	case in.firstTargetFlag != "" && in.command != "compile":
		misuse("'slango %s' cannot take '%s'", in.command, in.firstTargetFlag).Helpf("to compile as slangc does, leave out '%s'", in.command)
	case in.command == "bindgen":
		in.validateBindgen()
	case len(in.bind.Only)+len(in.bind.Except) > 0:
		misuse("only 'slango bindgen' takes '--only' and '--except'")
	case len(in.outputs) > 1 && in.command == "build":
		misuse("'slango build' takes one '-o'")
	case len(in.files) == 0 && in.command != "compile":
		misuse("'slango %s' needs a file", in.command)
	case len(in.files) > 1 && in.command == "run":
		misuse("'slango run' takes one file, but '%s' is a second", in.files[1]).
			Helpf("arguments for the program go after '--'")
	case len(in.files) > 1 && in.command == "build":
		misuse("'slango build' takes one file, but '%s' is a second", in.files[1]).
			Helpf("name the file that has 'main'; it imports the others")
	case len(in.outputs) == 0 && in.command == "build":
		misuse("'slango build' needs an output file").Helpf("add '-o EXE'")
	case len(in.outputs) > 0 && in.command != "build" && in.command != "compile":
		misuse("'slango %s' cannot take '-o'", in.command)
	case in.interpret && in.command == "compile":
		misuse("only 'slango run' takes '--interpret'")
	case in.interpret && in.command == "build":
		misuse("'slango build' cannot take '--interpret'").Helpf("use 'slango run --interpret'")
	case in.dependencies != "" && (in.command == "run" || in.command == "check"):
		misuse("'slango %s' cannot take '-depfile'", in.command)
	case in.each && in.command != "compile" && in.command != "check":
		misuse("'slango %s' cannot take '--each'", in.command)
	case (in.each || in.watch) && (len(in.files) == 0 || slices.Contains(in.files, standardStream)):
		misuse("'--each' and '--watch' need the names of files")
	case in.watch && in.command == "bindgen":
		misuse("'slango bindgen' cannot take '--watch'")
	case in.options.Stats && in.command == "check":
		misuse("'slango check' cannot take '--stats'").Helpf("the figures come from running: use 'slango run --stats'")
	case in.interpret && in.options.Build.Sanitize:
		misuse("'--interpret' and '--sanitize' cannot be combined").Helpf("the interpreter always checks memory")
	}
}

// mistypedCommand returns the command that the first word resembles, unless it is a file.
func (in *invocation) mistypedCommand() string {
	if len(in.files) == 0 || strings.ContainsAny(in.files[0], `./\`) || exists(in.files[0]) {
		return ""
	}
	return diag.Suggest(in.files[0], slices.Values(commands[:]))
}
