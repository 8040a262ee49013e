package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Preprocess returns what the preprocessor makes of source.
func (c *Compiler) Preprocess(ctx context.Context, source []byte, flags []string) (string, error) {
	output, err := c.translate(ctx, source, flags, "-E", "-x", "c")
	return string(output), err
}

// Object returns an object file of source that is already preprocessed, with its data in the plain.
func (c *Compiler) Object(ctx context.Context, source []byte, flags []string) ([]byte, error) {
	return c.translate(ctx, source, flags, "-c", "-pipe", "-O0", "-g0", "-fno-lto", "-x", "cpp-output")
}

// translate returns the file that the compiler writes for source.
func (c *Compiler) translate(ctx context.Context, source []byte, flags []string, mode ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "slango")
	if err != nil {
		return nil, fmt.Errorf("cannot make a directory to build in: %w", err)
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "output")
	words, _ := splitLibraries(c.args)
	s := step{source: source, scratch: scratch}
	if _, err := s.run(ctx, output, c.program, slices.Concat(words, flags, []string{"-w", "-o", output}, mode, []string{"-"})...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}
