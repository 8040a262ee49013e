package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/toolchain"
	"github.com/slango-lang/slango/internal/wholefile"
)

// compileAll does what slangc would. It writes nothing unless every target compiles.
func (in *invocation) compileAll(ctx context.Context) error {
	request := in.request()
	if in.readStandardInput(&request); in.sink.Errors() > 0 {
		return nil
	}
	var files []wholefile.File
	var inputs []string
	var rules []byte
	shown := ""
	for i, t := range in.targets {
		output, err := in.compileTarget(ctx, request, t)
		if err != nil {
			return err
		}
		if text := output.Warnings.Render(false); text != shown {
			in.render(output.Warnings)
			shown = text
		}
		if output.Code != nil {
			files = append(files, in.codeFile(t, output.Code))
		}
		if i == 0 && in.reflection != "" && !in.preprocess {
			files = append(files, wholefile.File{Path: in.reflection, Data: output.Reflection().JSON(), Mode: dataMode})
		}
		if in.dependencies != "" {
			rules = appendRule(rules, cmp.Or(t.output, standardStream), output.Inputs)
		}
		inputs = append(inputs, output.Inputs...)
	}
	if in.dependencies != "" {
		files = append(files, wholefile.File{Path: in.dependencies, Data: rules, Mode: dataMode})
	}
	return in.write(files, inputs)
}

func (in *invocation) request() slango.Request {
	return slango.Request{Paths: in.files, Options: in.options, Shader: in.shader, NoCode: in.noCode}
}

func (in *invocation) compileTarget(ctx context.Context, request slango.Request, t target) (*slango.Output, error) {
	if in.preprocess {
		return request.Preprocess()
	}
	request.Format, request.Shader.Profile, request.Shader.Capabilities = t.format, t.profile, t.capabilities
	if t.format == slango.SPIRV && t.output == "" && in.embedding.style == "" && isTerminal(os.Stdout) {
		request.Format = slango.SPIRVAssembly
	}
	return request.Compile(ctx)
}

const (
	dataMode    = 0o666
	programMode = 0o777
)

func (in *invocation) codeFile(t target, code []byte) wholefile.File {
	file := wholefile.File{Path: cmp.Or(t.output, standardStream), Data: code, Mode: dataMode}
	if in.embedding.style != "" {
		return in.embedding.wrap(file, t.format)
	}
	if t.format == slango.Executable || t.format == slango.KernelLibrary || t.format == slango.HostLibrary {
		file.Mode = programMode
	}
	return file
}

// appendRule adds a rule in Make's syntax, with absolute paths for the inputs.
func appendRule(rules []byte, output string, inputs []string) []byte {
	escape := strings.NewReplacer(" ", `\ `, "#", `\#`, "$", "$$", ":", `\:`, `\`, `\\`, "[", `\[`, "]", `\]`).Replace
	rules = append(rules, escape(output)+":"...)
	for _, path := range inputs {
		rules = append(rules, " "+escape(toolchain.Absolute(path))...)
	}
	return append(rules, '\n')
}

func (in *invocation) write(files []wholefile.File, inputs []string) error {
	var printed []byte
	files = slices.DeleteFunc(files, func(f wholefile.File) bool {
		if f.Path == standardStream {
			printed = append(printed, f.Data...)
		}
		return f.Path == standardStream
	})
	for i, f := range files {
		if input := wholefile.Overwrites(f.Path, inputs); input != "" {
			in.sink.Errorf(diag.CannotWriteOutputFile, nowhere, "the output '%s' would overwrite the input '%s'", f.Path, input)
		} else if f.Path != os.DevNull && slices.ContainsFunc(files[:i], func(other wholefile.File) bool { return filepath.Clean(other.Path) == filepath.Clean(f.Path) }) {
			in.sink.Errorf(diag.DuplicateOutputPaths, nowhere, "two outputs would both be written to '%s'", f.Path)
		} else if in.each {
			_ = os.MkdirAll(filepath.Dir(f.Path), 0o777) // writing the file says what is wrong
		}
	}
	if in.sink.Errors() > 0 {
		return nil
	}
	if failure, failed := errors.AsType[*fs.PathError](wholefile.Write(files...)); failed {
		in.sink.Errorf(diag.CannotWriteOutputFile, nowhere, "cannot write '%s': %v", failure.Path, failure.Err)
		return nil
	}
	if len(printed) == 0 {
		return nil
	}
	_, err := in.stdout.Write(printed)
	return err
}
