package toolchain

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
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

// Derived is what was made from C headers.
type Derived struct {
	Data    []byte
	Headers []string
}

// Derive returns what is kept under key if none of its headers has changed, and no new one in dirs hides one. Otherwise it makes it anew.
func (c Cache) Derive(key []byte, dirs []string, derive func() (Derived, error)) (Derived, error) {
	if d, ok := c.recallDerived(key); ok {
		return d, nil
	}
	start := time.Now()
	d, err := derive()
	if err != nil {
		return d, err
	}
	for i, path := range d.Headers {
		d.Headers[i] = absolute(path)
	}
	inputs, settled := stampAll(append(rivalHeaders(d.Headers, slices.DeleteFunc(slices.Clone(dirs), isSystems)), d.Headers...), start)
	if settled && c.Dir != "" && os.MkdirAll(c.Dir, 0o700) == nil {
		var note []byte
		for _, in := range inputs {
			note = append(note, in.path+"\x00"+in.stamp+"\x00"...)
		}
		c.Store(key, slices.Concat(note, []byte{0}, d.Data))
	}
	return d, nil
}

// recallDerived reads a note of paths and stamps, an empty path, and the data.
func (c Cache) recallDerived(key []byte) (d Derived, ok bool) {
	d.Data, ok = c.Load(key)
	field := func() string {
		text, rest, _ := bytes.Cut(d.Data, []byte{0})
		d.Data = rest
		return string(text)
	}
	for path := field(); ok && path != ""; path = field() {
		in := input{path, field()}
		if ok = in.isCurrent(); in.stamp != "" {
			d.Headers = append(d.Headers, path)
		}
	}
	return d, ok
}
