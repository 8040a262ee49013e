package main

import (
	"context"
	"fmt"
	"os"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/wholefile"
)

var bindgenFlags = [...]flag{
	{"--only", separate, func(in *invocation, v string) { appendList(&in.bind.Only, v) }},
	{"--except", separate, func(in *invocation, v string) { appendList(&in.bind.Except, v) }},
}

func (in *invocation) validateBindgen() {
	switch {
	case len(in.files) == 0:
		in.sink.Errorf(diag.InvalidCommandLine, nowhere, "'slango bindgen' needs a header")
	case len(in.outputs) != 1:
		in.sink.Errorf(diag.InvalidCommandLine, nowhere, "'slango bindgen' needs one output file").Helpf("add '-o NAME.slang', or '-o -' to print it")
	case len(in.options.Build.Libraries)+len(in.options.Build.LibraryPaths) > 0:
		in.sink.Errorf(diag.InvalidCommandLine, nowhere, "'slango bindgen' links nothing").Helpf("give '-l' and '-L' to 'slango run' or 'slango build'")
	}
}

func (in *invocation) bindgen(ctx context.Context) error {
	in.bind.SearchPaths, in.bind.Defines, in.bind.Packages = in.options.SearchPaths, in.options.Defines, in.options.Build.Packages
	bindings, err := slango.Bind(ctx, in.files, in.bind)
	if err != nil {
		return err
	}
	output := in.outputs[0].path
	files := []wholefile.File{{Path: output, Data: bindings.Source, Mode: wholefile.DataMode}}
	if in.dependencies != "" {
		files = append(files, wholefile.File{Path: in.dependencies, Data: appendRule(nil, output, bindings.Inputs), Mode: wholefile.DataMode})
	}
	if err := in.write(files, bindings.Inputs); err != nil || in.sink.Errors() > 0 {
		return err
	}
	if len(bindings.Omitted) > 0 && output != standardStream {
		fmt.Fprintf(os.Stderr, "note: %d of the C declarations could not be bound in full; the end of '%s' says why\n", len(bindings.Omitted), output)
	}
	return nil
}
