package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/slango-lang/slango"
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
			text, err := output.Reflection().JSON()
			if err != nil {
				return err
			}
			files = append(files, wholefile.File{Path: in.reflection, Data: text, Mode: wholefile.DataMode})
		}
		if in.dependencies != "" {
			rules = appendRule(rules, cmp.Or(t.output, standardStream), output.Inputs)
		}
		inputs = append(inputs, output.Inputs...)
	}
	if in.dependencies != "" {
		files = append(files, wholefile.File{Path: in.dependencies, Data: rules, Mode: wholefile.DataMode})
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

func (in *invocation) codeFile(t target, code []byte) wholefile.File {
	file := wholefile.File{Path: cmp.Or(t.output, standardStream), Data: code, Mode: wholefile.DataMode}
	if in.embedding.style != "" {
		return in.embedding.wrap(file, t.format)
	}
	if t.format == slango.Executable || t.format == slango.KernelLibrary || t.format == slango.HostLibrary {
		file.Mode = wholefile.ProgramMode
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

// write prints the files that are for standard output, once it has written the rest.
func (in *invocation) write(files []wholefile.File, inputs []string) error {
	var printed []byte
	var named []wholefile.File
	for _, f := range files {
		// Replacing the file that /dev/stdout leads to would lose what else is written there.
		if f.Path == standardStream || f.Path == "/dev/stdout" {
			printed = append(printed, f.Data...)
			continue
		}
		if named = append(named, f); in.each {
			_ = os.MkdirAll(filepath.Dir(f.Path), 0o777) // writing the file says what is wrong
		}
	}
	if _ = wholefile.WriteOutputs(named, inputs, in.sink); in.sink.Errors() > 0 || len(printed) == 0 {
		return nil
	}
	_, err := in.stdout.Write(printed)
	return err
}
