package main

import (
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
	output      string
	interpret   bool
	dumpIR      bool
	compile     slango.Options
	build       slango.BuildOptions
}

var commands = [...]string{"run", "build", "check", "version", "help"}

// valueStyle is how a flag takes a value.
type valueStyle uint8

const (
	noValue  valueStyle = iota
	separate            // -std 2026 or -std=2026
	attached            // -I dir or -Idir
	suffix              // -Wno-30081
	optional            // --dump-ir or --dump-ir=lower
)

type flag struct {
	name  string
	style valueStyle
	set   func(in *invocation, value string)
}

var flags = [...]flag{
	{"-o", separate, func(in *invocation, v string) { in.output = v }},
	{"-O0", noValue, func(in *invocation, _ string) { in.compile.Optimize = slango.O0 }},
	{"-O1", noValue, func(in *invocation, _ string) { in.compile.Optimize = slango.O1 }},
	{"-O2", noValue, func(in *invocation, _ string) { in.compile.Optimize = slango.O2 }},
	{"-O3", noValue, func(in *invocation, _ string) { in.compile.Optimize = slango.O3 }},
	{"-I", attached, func(in *invocation, v string) { in.compile.SearchPaths = append(in.compile.SearchPaths, v) }},
	{"-D", attached, (*invocation).define},
	{"-std", separate, func(in *invocation, v string) { in.compile.Language = v }},
	{"-warnings-as-errors", separate, func(in *invocation, v string) { appendList(&in.compile.WarningsAsErrors, v) }},
	{"-warnings-disable", separate, func(in *invocation, v string) { appendList(&in.compile.DisabledWarnings, v) }},
	{"-Wno-", suffix, func(in *invocation, v string) { appendList(&in.compile.DisabledWarnings, v) }},
	{"--interpret", noValue, func(in *invocation, _ string) { in.interpret = true }},
	{"--sanitize", noValue, func(in *invocation, _ string) { in.build.Sanitize = true }},
	{"--stats", noValue, func(in *invocation, _ string) { in.compile.Stats = true }},
	{"--dump-ir", optional, func(in *invocation, v string) { in.dumpIR, in.compile.DumpAfter = true, v }},
	{"--verify-ir", noValue, func(in *invocation, _ string) { in.compile.VerifyIR = true }},
	{"--help", noValue, func(in *invocation, _ string) { in.command = "help" }},
	{"-help", noValue, func(in *invocation, _ string) { in.command = "help" }},
	{"-h", noValue, func(in *invocation, _ string) { in.command = "help" }},
	{"--version", noValue, func(in *invocation, _ string) { in.command = "version" }},
	{"-version", noValue, func(in *invocation, _ string) { in.command = "version" }},
	{"-v", noValue, func(in *invocation, _ string) { in.command = "version" }},
}

// shaderFlags are the options of slangc that choose or describe a shader target.
var shaderFlags = [...]string{
	"-target", "-entry", "-stage", "-profile", "-capability", "-conformance", "-specialize", "-reflection-json",
	"-matrix-layout-row-major", "-matrix-layout-column-major", "-emit-spirv-directly", "-emit-spirv-via-glsl",
	"-force-glsl-scalar-layout",
}

func (in *invocation) define(definition string) {
	if in.compile.Defines == nil {
		in.compile.Defines = map[string]string{}
	}
	name, value, _ := strings.Cut(definition, "=")
	in.compile.Defines[name] = value
}

func appendList(list *[]string, items string) { *list = append(*list, strings.Split(items, ",")...) }

// nowhere is the place of an error in the command line.
var nowhere source.Span

// parseArgs reports the first fault in args, if any. After one, the rest cannot be told apart reliably.
func parseArgs(args []string, sink *diag.Sink) *invocation {
	in := &invocation{}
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
		case strings.HasPrefix(arg, "-"):
			args = in.parseFlag(arg, args, sink)
		case in.command == "" && len(in.files) == 0 && slices.Contains(commands[:], arg):
			in.command = arg
		default:
			in.files = append(in.files, arg)
		}
	}
	if sink.Errors() == 0 && in.command != "help" && in.command != "version" {
		in.validate(sink)
	}
	return in
}

// takeOperands handles what follows "--": files, until run has its one, and then the program's arguments.
func (in *invocation) takeOperands(words []string) {
	for _, word := range words {
		if in.command == "run" && len(in.files) > 0 {
			in.programArgs = append(in.programArgs, word)
		} else {
			in.files = append(in.files, word)
		}
	}
}

// parseFlag handles arg, and returns what is left of the arguments after it.
func (in *invocation) parseFlag(arg string, rest []string, sink *diag.Sink) []string {
	for _, f := range flags {
		value, ok := f.match(arg)
		if !ok {
			continue
		}
		if arg == f.name && (f.style == separate || f.style == attached) && len(rest) > 0 {
			value, rest = rest[0], rest[1:]
		}
		if value == "" && f.style != noValue && f.style != optional {
			sink.Errorf(diag.ExpectedOptionValue, nowhere, "option '%s' needs a value", f.name)
		}
		f.set(in, value)
		return rest
	}
	in.reportUnknownFlag(arg, sink)
	return rest
}

// match reports whether arg is this flag, and returns the value that is part of arg.
func (f flag) match(arg string) (value string, ok bool) {
	value, ok = strings.CutPrefix(arg, f.name)
	if !ok || value == "" || f.style == attached || f.style == suffix {
		return value, ok
	}
	value, ok = strings.CutPrefix(value, "=")
	return value, ok && f.style != noValue
}

func (in *invocation) reportUnknownFlag(arg string, sink *diag.Sink) {
	name, _, _ := strings.Cut(arg, "=")
	if slices.Contains(shaderFlags[:], name) || strings.HasPrefix(name, "-fvk-") || strings.HasPrefix(name, "-fspv-") {
		sink.Errorf(diag.Unsupported, nowhere, "option '%s' is not supported: slango does not compile shaders", name).
			Helpf("slango runs, builds and checks programs for the CPU; see 'slango help'")
		return
	}
	d := sink.Errorf(diag.UnknownCommandLineOption, nowhere, "unknown command-line option '%s'", arg)
	var names []string
	for _, f := range flags {
		if len(f.name) > len("-O0") { // every short name is close to every other
			names = append(names, f.name)
		}
	}
	switch closest := diag.Suggest(name, slices.Values(names)); {
	case strings.HasPrefix(arg, "-O"):
		d.Helpf("the levels are -O0, -O1, -O2 and -O3")
	case closest != "":
		d.Helpf("did you mean '%s'?", closest)
	case in.command == "run":
		d.Helpf("arguments for the program go after '--'")
	default:
		d.Helpf("'slango help' lists the options")
	}
}

// validate checks that the arguments suit the command, which is check if none was given.
func (in *invocation) validate(sink *diag.Sink) {
	misuse := func(format string, args ...any) *diag.Diagnostic {
		return sink.Errorf(diag.InvalidCommandLine, nowhere, format, args...)
	}
	if in.command == "" {
		in.command = "check"
		if closest := in.mistypedCommand(); closest != "" {
			misuse("unknown command '%s'", in.files[0]).Helpf("did you mean '%s'?", closest)
			return
		}
	}
	switch {
	case len(in.files) == 0:
		misuse("'slango %s' needs a file", in.command)
	case len(in.files) > 1 && in.command == "run":
		misuse("'slango run' takes one file, but '%s' is a second", in.files[1]).
			Helpf("arguments for the program go after '--'")
	case len(in.files) > 1 && in.command == "build":
		misuse("'slango build' takes one file, but '%s' is a second", in.files[1]).
			Helpf("name the file that has 'main'; it imports the others")
	case in.output == "" && in.command == "build":
		misuse("'slango build' needs an output file").Helpf("add '-o EXE'")
	case in.output != "" && in.command != "build":
		misuse("only 'slango build' takes '-o'")
	case in.interpret && in.command == "build":
		misuse("'slango build' cannot take '--interpret'").Helpf("use 'slango run --interpret'")
	case in.compile.Stats && in.command == "check":
		misuse("'slango check' cannot take '--stats'").Helpf("the figures come from running: use 'slango run --stats'")
	case in.interpret && in.build.Sanitize:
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
