package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
)

// valueStyle is how a flag takes a value.
type valueStyle uint8

const (
	noValue  valueStyle = iota
	separate            // -std 2026 or -std=2026
	attached            // -I dir or -Idir
	suffix              // -Wno-30081
	optional            // --dump-ir or --dump-ir=lower
	pair                // -fvk-bind-globals 1 0, which set gets as "1 0"
)

type flag struct {
	name  string
	style valueStyle
	set   func(in *invocation, value string)
}

// commonFlags are those of every command.
var commonFlags = [...]flag{
	{"-o", separate, (*invocation).addOutput},
	{"-O", noValue, func(in *invocation, _ string) { in.options.Optimize = slango.O1 }},
	{"-O", suffix, (*invocation).optimize},
	{"-I", attached, func(in *invocation, v string) { in.options.SearchPaths = append(in.options.SearchPaths, v) }},
	{"-D", attached, (*invocation).define},
	{"--pkg", separate, func(in *invocation, v string) { in.options.Build.Packages = append(in.options.Build.Packages, v) }},
	{"-std", separate, func(in *invocation, v string) { in.options.Language = v }},
	{"-lang", separate, (*invocation).setLanguage},
	{"-warnings-as-errors", separate, func(in *invocation, v string) { appendList(&in.options.WarningsAsErrors, v) }},
	{"-warnings-disable", separate, func(in *invocation, v string) { appendList(&in.options.DisabledWarnings, v) }},
	{"-Wno-", suffix, func(in *invocation, v string) { appendList(&in.options.DisabledWarnings, v) }},
	{"-W", suffix, (*invocation).enableWarning},
	{"-diagnostic-color", separate, func(in *invocation, v string) { in.color = v; in.choice("colour mode", v, "always", "never", "auto") }},
	{"-g", noValue, func(in *invocation, _ string) { in.shader.Debug = 2 }},
	{"-g0", noValue, func(in *invocation, _ string) { in.shader.Debug = 0 }},
	{"-g1", noValue, func(in *invocation, _ string) { in.shader.Debug = 1 }},
	{"-g2", noValue, func(in *invocation, _ string) { in.shader.Debug = 2 }},
	{"-g3", noValue, func(in *invocation, _ string) { in.shader.Debug = 3 }},
	{"-gnone", noValue, func(in *invocation, _ string) { in.shader.Debug = 0 }},
	{"-gminimal", noValue, func(in *invocation, _ string) { in.shader.Debug = 1 }},
	{"-gstandard", noValue, func(in *invocation, _ string) { in.shader.Debug = 2 }},
	{"-gmaximal", noValue, func(in *invocation, _ string) { in.shader.Debug = 3 }},
	{"-depfile", separate, (*invocation).setDependencies},
	{"--each", noValue, func(in *invocation, _ string) { in.each = true }},
	{"--watch", noValue, func(in *invocation, _ string) { in.watch = true }},
	{"--interpret", noValue, func(in *invocation, _ string) { in.interpret = true }},
	{"--sanitize", noValue, func(in *invocation, _ string) { in.options.Build.Sanitize = true }},
	{"--lanes", separate, func(in *invocation, v string) {
		in.choice("count of lanes", v, "1", "4", "8", "16", "32")
		in.options.Lanes, _ = strconv.Atoi(v)
	}},
	{"-march", separate, func(in *invocation, v string) { in.options.Arch = v }},
	{"--report-lanes", noValue, func(in *invocation, _ string) { in.options.ReportLanes = true }},
	{"--stats", noValue, func(in *invocation, _ string) { in.options.Stats = true }},
	{"--dump-ir", optional, func(in *invocation, v string) { in.dumpIR, in.options.DumpAfter = true, v }},
	{"-dump-ir", noValue, func(in *invocation, _ string) { in.dumpIR, in.options.DumpAfter = true, "all" }},
	{"-dump-ir-after", separate, func(in *invocation, v string) { in.dumpIR, in.options.DumpAfter = true, v }},
	{"--verify-ir", noValue, func(in *invocation, _ string) { in.options.VerifyIR = true }},
	{"-validate-ir", noValue, func(in *invocation, _ string) { in.options.VerifyIR = true }},
	{"-validate-ir-detailed", noValue, func(in *invocation, _ string) { in.options.VerifyIR = true }},
	{"--help", noValue, func(in *invocation, _ string) { in.command = "help" }},
	{"-help", noValue, func(in *invocation, _ string) { in.command = "help" }},
	{"-h", noValue, func(in *invocation, _ string) { in.command = "help" }},
	{"--version", noValue, func(in *invocation, _ string) { in.command = "version" }},
	{"-version", noValue, func(in *invocation, _ string) { in.command = "version" }},
	{"-v", noValue, func(in *invocation, _ string) { in.command = "version" }},
}

func (in *invocation) optimize(level string) {
	names := []string{"0", "1", "2", "3", "none", "default", "high", "maximal"}
	if i := slices.Index(names, level); i >= 0 {
		in.options.Optimize = slango.O0 + slango.Optimization(i%4)
		return
	}
	in.sink.Errorf(diag.UnknownCommandLineOption, nowhere, "unknown command-line option '-O%s'", level).Helpf("the levels are -O0, -O1, -O2 and -O3")
}

// enableWarning undoes an earlier flag that disabled it. All but the pedantic one are on by default.
func (in *invocation) enableWarning(name string) {
	code, known := diag.ParseCode(name)
	if !known && name != "all" && name != "extra" && name != "pedantic" {
		in.sink.Errorf(diag.UnknownCommandLineValue, nowhere, "unknown warning '%s'", name)
	}
	in.options.Pedantic = in.options.Pedantic || name == "pedantic" || code == diag.VertexShaderMissingPosition
	in.options.DisabledWarnings = slices.DeleteFunc(in.options.DisabledWarnings, func(disabled string) bool {
		other, ok := diag.ParseCode(disabled)
		return known && ok && other == code
	})
}

// choice returns the index of value among the choices, or reports it and returns 0.
func (in *invocation) choice(what, value string, choices ...string) int {
	i := slices.Index(choices, value)
	if i < 0 {
		in.sink.Errorf(diag.UnknownCommandLineValue, nowhere, "unknown %s '%s'", what, value).Helpf("the choices are %s", strings.Join(choices, ", "))
	}
	return max(i, 0)
}

func (in *invocation) number(text string) int {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		in.sink.Errorf(diag.ExpectingAnInteger, nowhere, "expected a number from 0 up, but found '%s'", text)
	}
	return int(n)
}

// parseFlag handles arg, and returns what is left of the arguments after it.
func (in *invocation) parseFlag(arg string, rest []string) []string {
	find := func(tables ...[]flag) (flag, bool) {
		for _, table := range tables {
			if i := slices.IndexFunc(table, func(f flag) bool { return f.matches(arg) }); i >= 0 {
				return table[i], true
			}
		}
		return flag{}, false
	}
	if f, ok := find(commonFlags[:], idleFlags[:], bindgenFlags[:]); ok {
		return in.apply(f, arg, rest)
	}
	if f, ok := find(targetFlags[:]); ok {
		in.firstTargetFlag = cmp.Or(in.firstTargetFlag, arg)
		return in.apply(f, arg, rest)
	}
	// These come last, since some of slangc's start with -l.
	if f, ok := find(linkFlags[:]); ok && refusal(arg) == "" {
		in.firstLinkFlag = cmp.Or(in.firstLinkFlag, arg)
		return in.apply(f, arg, rest)
	}
	in.reportUnknownFlag(arg)
	return rest
}

func (in *invocation) apply(f flag, arg string, rest []string) []string {
	value := arg[len(f.name):]
	switch {
	case f.style == pair && len(rest) >= 2:
		value, rest = rest[0]+" "+rest[1], rest[2:]
	case value == "" && (f.style == separate || f.style == attached) && len(rest) > 0:
		value, rest = rest[0], rest[1:]
	case f.style == separate || f.style == optional:
		value = strings.TrimPrefix(value, "=")
	}
	switch {
	case value == "" && f.style == pair:
		in.sink.Errorf(diag.ExpectedOptionValue, nowhere, "option '%s' needs two values", f.name)
	case value == "" && f.style != noValue && f.style != optional:
		in.sink.Errorf(diag.ExpectedOptionValue, nowhere, "option '%s' needs a value", f.name)
	case f.set != nil:
		f.set(in, value)
	}
	return rest
}

func (f flag) matches(arg string) bool {
	value, ok := strings.CutPrefix(arg, f.name)
	return ok && (value == "" || f.style == attached || f.style == suffix || value[0] == '=' && (f.style == separate || f.style == optional))
}

func (in *invocation) reportUnknownFlag(arg string) {
	name, _, _ := strings.Cut(arg, "=")
	if reason := refusal(name); reason != "" {
		in.sink.Errorf(diag.Unsupported, nowhere, "option '%s' is not supported: %s", name, reason)
		return
	}
	d := in.sink.Errorf(diag.UnknownCommandLineOption, nowhere, "unknown command-line option '%s'", arg)
	var names []string
	for _, f := range slices.Concat(commonFlags[:], targetFlags[:], linkFlags[:], bindgenFlags[:]) {
		if len(f.name) > len("-O0") { // every short name is close to every other
			names = append(names, f.name)
		}
	}
	switch closest := diag.Suggest(name, slices.Values(names)); {
	case closest != "":
		d.Helpf("did you mean '%s'?", closest)
	case in.command == "run":
		d.Helpf("arguments for the program go after '--'")
	default:
		d.Helpf("'slango help' lists the options")
	}
}
