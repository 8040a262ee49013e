package main

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/toolchain"
	"github.com/slango-lang/slango/internal/wholefile"
)

// linkFlags say what native code is linked with, and into.
var linkFlags = [...]flag{
	{"-l", attached, func(in *invocation, v string) { in.options.Build.Libraries = append(in.options.Build.Libraries, v) }},
	{"-L", attached, func(in *invocation, v string) {
		in.options.Build.LibraryPaths = append(in.options.Build.LibraryPaths, v)
	}},
	{"--shared", noValue, func(in *invocation, _ string) { in.setProduct(slango.SharedLibrary) }},
	{"-shared", noValue, func(in *invocation, _ string) { in.setProduct(slango.SharedLibrary) }},
	{"--static", noValue, func(in *invocation, _ string) { in.setProduct(slango.StaticLibrary) }},
	{"--header", separate, func(in *invocation, v string) { in.options.Build.Header = v }},
}

func (in *invocation) setProduct(product slango.Product) {
	if in.options.Product != 0 && in.options.Product != product {
		in.sink.Errorf(diag.InvalidCommandLine, nowhere, "'--shared' and '--static' cannot be combined")
	}
	in.options.Product = product
}

// addLinked takes a file that is for the C compiler or the linker, and reports whether path is one.
func (in *invocation) addLinked(path string) bool {
	switch {
	case in.language != "" || in.command == "bindgen":
		return false
	case slices.Contains([]string{".cpp", ".cc", ".cxx", ".c++"}, filepath.Ext(path)):
		in.sink.Errorf(diag.Unsupported, nowhere, "'%s' is C++, which slango does not compile", path).Helpf("compile it to an object, and name that with '-lstdc++'")
	case toolchain.IsInput(path):
		in.options.Build.Files, in.firstLinkFlag = append(in.options.Build.Files, path), cmp.Or(in.firstLinkFlag, path)
	default:
		return false
	}
	return true
}

// planNative settles what run and build make, and checks that no other command is asked for it.
func (in *invocation) planNative() {
	isLinked := func(t target) bool {
		return t.format == slango.Executable || t.format == slango.HostLibrary || t.format == slango.KernelLibrary
	}
	switch {
	case in.sink.Errors() > 0:
	case in.command != "build" && (in.options.Product != 0 || in.options.Build.Header != ""):
		in.sink.Errorf(diag.InvalidCommandLine, nowhere, "only 'slango build' takes '--shared', '--static' and '--header'")
	case in.command == "compile" && in.firstLinkFlag != "" && !slices.ContainsFunc(in.targets, isLinked):
		in.sink.Errorf(diag.UnknownCommandLineOption, nowhere, "'%s' is for the linker, but no target is linked", in.firstLinkFlag)
	case in.command == "build" && len(in.outputs) == 1:
		in.planLibrary(in.outputs[0].path)
	}
	if in.command == "run" && !in.interpret {
		in.options.Arch = cmp.Or(in.options.Arch, "native")
	}
	if in.shader.Debug > 0 && in.command != "compile" {
		in.options.Debug, in.options.Optimize = true, cmp.Or(in.options.Optimize, slango.O0)
	}
}

// planLibrary goes by the output's extension unless a flag has spoken, and puts the header beside a library.
func (in *invocation) planLibrary(output string) {
	if toolchain.IsShared(output) {
		in.options.Product = cmp.Or(in.options.Product, slango.SharedLibrary)
	} else if toolchain.IsArchive(output) {
		in.options.Product = cmp.Or(in.options.Product, slango.StaticLibrary)
	}
	if in.options.Product != 0 && in.options.Build.Header == "" {
		if toolchain.IsInput(output) {
			output = strings.TrimRight(output, ".0123456789")
			output = strings.TrimSuffix(output, filepath.Ext(output))
		}
		in.options.Build.Header = output + ".h"
	}
	if in.options.Product == 0 && in.options.Build.Header != "" {
		in.sink.Errorf(diag.InvalidCommandLine, nowhere, "only a library has a header").Helpf("add '--shared' or '--static'")
	}
}

// buildOutput builds, and then writes the Make rule if one is wanted.
func (in *invocation) buildOutput(ctx context.Context, job slango.Job) error {
	output := in.outputs[0].path
	if in.dependencies == "" {
		return job.Build(ctx, output)
	}
	var inputs []string
	watch := job.Options.Observe
	job.Options.Observe = func(path string) {
		if inputs = append(inputs, path); watch != nil {
			watch(path)
		}
	}
	if err := job.Build(ctx, output); err != nil {
		return err
	}
	slices.Sort(inputs)
	inputs = slices.DeleteFunc(slices.Compact(inputs), func(path string) bool { return !isFile(path) })
	return in.write([]wholefile.File{{Path: in.dependencies, Data: appendRule(nil, output, inputs), Mode: wholefile.DataMode}}, inputs)
}
