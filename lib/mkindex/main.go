// Command mkindex writes the index of package lib. It runs in that package's directory, by go generate.
package main

import (
	"fmt"
	"os"
)

const indexFile = "index_gen.go"

func main() {
	code, err := generate(os.DirFS("."))
	if err == nil {
		err = os.WriteFile(indexFile, code, 0o666)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "mkindex:", err)
		os.Exit(1)
	}
}
