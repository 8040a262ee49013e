package slango

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/slango-lang/slango/internal/toolchain"
	"github.com/slango-lang/slango/internal/witness"
)

// Job goes from a source file to native code in one step. Unlike [Compile], it does no compiling
// when the build cache holds the outcome of an equal job whose sources have not changed since.
type Job struct {
	Path    string
	Options Options
	// Warn, if set, receives the report of a compile that succeeded, now or earlier, before the program is built or run.
	Warn func(Report)
}

// Run has the effect of [Compile] and then [Program.Run].
func (j Job) Run(ctx context.Context, process Process) (exitCode int, err error) {
	b, err := newBuilder(ctx, j.Options.Build, "")
	if err != nil || j.Options.Product != toolchain.Program {
		j.Options.observe(j.Options.Build.Files...)
		program, err := j.compile(newCompilation(j.Options))
		if err != nil {
			return 0, err
		}
		return program.Run(ctx, process) // which interprets it, or says what is wrong
	}
	built, err := j.build(ctx, b)
	if err != nil {
		return 0, err
	}
	defer built.Release()
	return launch(ctx, built.Executable, j.Path, process)
}

// Build has the effect of [Compile] and then [Program.Build].
func (j Job) Build(ctx context.Context, output string) error {
	b, err := newBuilder(ctx, j.Options.Build, output)
	if err != nil {
		j.Options.observe(j.Options.Build.Files...)
		return err
	}
	built, err := j.build(ctx, b)
	if err != nil {
		return err
	}
	defer built.Release()
	return b.install(built)
}

// build goes by the cache's record of the job, or else leaves one.
func (j Job) build(ctx context.Context, b *builder) (*artifact, error) {
	key := j.key(b)
	if built := j.recall(b, key); built != nil {
		return built, nil
	}
	c := newCompilation(j.Options)
	sources := witness.New(c.reader.FS)
	c.reader.FS, c.reader.headers.builder = sources, b
	program, err := j.compile(c)
	if err != nil {
		return nil, err
	}
	built, err := program.build(ctx, b)
	if err == nil && key != nil && built.Cached() && !sources.ReadStream {
		data := codec{Buffer: &bytes.Buffer{}}
		(&record{sources.Facts, built.sources, program.warnings, built.header, string(built.Key)}).transfer(data)
		b.cache.Store(key, data.Bytes())
	}
	return built, err
}

// key covers all that the outcome depends on but the contents of files. It is nil if the job has to compile.
// The working directory is there so that projects with the same file names keep a record each.
func (j Job) key(b *builder) []byte {
	hash := sha256.New()
	if j.Options.DumpIR != nil || j.Options.VerifyIR || !describeSelf(hash) {
		return nil
	}
	b.cc.Describe(hash)
	dir, _ := os.Getwd()
	onDisk, name := j.Options.FS == nil, ""
	if j.Options.Product != toolchain.Program {
		name = filepath.Base(b.output)
	}
	j.Options.FS, j.Options.Observe, j.Options.Session, j.Warn = nil, nil, nil, nil
	_, _ = fmt.Fprintf(hash, "%q %t %q %q %v %#v", dir, onDisk, name, b.packages, j.Options.levels(), j) // a hash takes all that it is given
	return hash.Sum(nil)
}

// recall returns what the record under key leads to, and repeats its warnings, if all of it still holds.
func (j Job) recall(b *builder, key []byte) *artifact {
	data, ok := b.cache.Load(key)
	if key == nil || !ok {
		return nil
	}
	var r record
	r.transfer(codec{Buffer: bytes.NewBuffer(data), reading: true})
	if !witness.New(j.Options.sources(b)).Confirms(r.facts) {
		return nil
	}
	exe := b.cache.Lookup([]byte(r.entry))
	if exe == nil {
		return nil
	}
	j.warn(r.warnings)
	j.Options.observe(exe.Inputs()...)
	return &artifact{Executable: exe, product: j.Options.Product, sources: r.inputs, header: r.header}
}

func (j Job) compile(c *compilation) (*Program, error) {
	program, err := c.compileProgram(j.Path)
	if err == nil {
		j.warn(program.warnings)
	}
	return program, err
}

func (j Job) warn(report Report) {
	if j.Warn != nil {
		j.Warn(report)
	}
}
