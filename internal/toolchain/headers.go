package toolchain

import (
	"context"
	"os"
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
	scratch, err := Cache{}.makeScratch()
	if err != nil {
		return nil, err
	}
	defer scratch.remove()
	output := scratch.path("output")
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
	// Rivals are the paths at which a new header, or a change to one that was not read, could change the Data.
	Rivals []string
}

// Derive returns what is kept under key, if the compiler would find the same headers with these flags. Otherwise it makes it anew.
func (c Cache) Derive(key []byte, cc *Compiler, flags []string, derive func() (Derived, error)) (Derived, error) {
	if d, ok := c.recallDerived(key); ok {
		return d, nil
	}
	start := time.Now()
	d, err := derive()
	if err != nil {
		return d, err
	}
	for i, path := range d.Headers {
		d.Headers[i] = Absolute(path)
	}
	search := cc.headerSearch(flags)
	d.Rivals = slices.Concat(d.Rivals, search.rivals(d.Headers), search.follow(nil, d.Headers))
	var note []byte
	for _, paths := range [...][]string{d.Headers, d.Rivals} {
		inputs, settled := stampAll(paths, start)
		if !settled {
			return d, nil
		}
		note = appendInputs(note, inputs)
	}
	c.Store(key, append(note, d.Data...))
	return d, nil
}

func (c Cache) recallDerived(key []byte) (d Derived, ok bool) {
	d.Data, ok = c.Load(key)
	for _, paths := range [...]*[]string{&d.Headers, &d.Rivals} {
		if ok {
			*paths, d.Data, ok = cutInputs(d.Data)
		}
	}
	return d, ok
}
