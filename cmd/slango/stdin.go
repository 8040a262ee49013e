package main

import (
	"io"
	"os"
	"slices"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

const standardInputName = "<stdin>"

// readStandardInput gives the request the text of the file "-", if it is named.
func (in *invocation) readStandardInput(request *slango.Request) {
	i := slices.Index(request.Paths, standardStream)
	if i < 0 {
		return
	}
	if slices.Contains(request.Paths[i+1:], standardStream) {
		in.sink.Errorf(diag.StdinAlreadyUsed, nowhere, "standard input is named twice")
		return
	}
	text, err := io.ReadAll(io.LimitReader(os.Stdin, source.MaxSize+1)) // the compiler refuses what is longer
	if err != nil {
		in.sink.Errorf(diag.CannotReadFromStdin, nowhere, "cannot read standard input: %v", err)
	}
	request.Paths[i], request.Overlay = standardInputName, map[string][]byte{standardInputName: text}
}
