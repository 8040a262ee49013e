package slango

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/slango-lang/slango/internal/toolchain"
)

// Job goes from a source file to native code in one step. Unlike [Compile], it does no compiling
// when the build cache holds the outcome of an equal job whose sources have not changed since.
type Job struct {
	Path         string
	Options      Options
	BuildOptions BuildOptions
	// Warn, if set, receives the report of a compile that succeeded, now or earlier, before the program is built or run.
	Warn func(Report)
}

// Run has the effect of [Compile] and then [Program.Run].
func (j Job) Run(ctx context.Context, process Process) (exitCode int, err error) {
	b, err := newBuilder(ctx, j.BuildOptions, "")
	if err != nil || j.Options.Product != toolchain.Program {
		j.Options.Headers = j.BuildOptions
		j.Options.observe(j.BuildOptions.Files...)
		program, err := j.compile(j.Options.sources())
		if err != nil {
			return 0, err
		}
		return program.Run(ctx, process, j.BuildOptions) // which interprets it, or says what is wrong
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
	b, err := newBuilder(ctx, j.BuildOptions, output)
	if err != nil {
		j.Options.observe(j.BuildOptions.Files...)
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
	j.Options.builder = b
	if built := j.recall(b.cache, key); built != nil {
		return built, nil
	}
	sources := newWitness(j.Options.sources())
	program, err := j.compile(sources)
	if err != nil {
		return nil, err
	}
	built, err := program.build(ctx, b)
	if err == nil && key != nil && built.Cached() && !sources.readStream {
		c := codec{Buffer: &bytes.Buffer{}}
		(&record{sources.facts, built.sources, program.warnings, built.header, string(built.Key)}).transfer(c)
		b.cache.Store(key, c.Bytes())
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

// describeSelf writes what tells the running build of slango from any other, and reports whether it could.
func describeSelf(hash io.Writer) bool {
	info, ok := debug.ReadBuildInfo()
	if !ok || slices.Contains(info.Settings, debug.BuildSetting{Key: "-buildmode", Value: "c-shared"}) {
		return false
	}
	// The path from os.Executable may by now lead to a newer build than the one that is running.
	self, err := os.Open("/proc/self/exe")
	if err != nil {
		return false
	}
	defer self.Close()
	return describeExecutable(hash, self) == nil
}

// describeExecutable writes the start of the file if the go command's build ID is there, since that
// is a hash of all that was linked. Otherwise it writes the whole file.
func describeExecutable(hash io.Writer, file io.Reader) error {
	const buildIDNote = "\x04\x00\x00\x00\x53\x00\x00\x00\x04\x00\x00\x00Go\x00\x00" // an ELF note of 83 bytes
	const idSize = 83
	head, err := io.ReadAll(io.TeeReader(io.LimitReader(file, 8<<10), hash))
	if _, id, _ := bytes.Cut(head, []byte(buildIDNote)); err != nil || len(id) >= idSize {
		return err
	}
	_, err = io.Copy(hash, file)
	return err
}

// record is what the cache keeps of a job that succeeded.
type record struct {
	facts    []fact
	inputs   []string // as in Program
	warnings Report
	header   string
	entry    string // the cache's key for what the C compiler made
}

// recall returns what the record under key leads to, and repeats its warnings, if all of it still holds.
func (j Job) recall(cache toolchain.Cache, key []byte) *artifact {
	data, ok := cache.Load(key)
	if key == nil || !ok {
		return nil
	}
	var r record
	r.transfer(codec{Buffer: bytes.NewBuffer(data), reading: true})
	if !newWitness(j.Options.sources()).confirms(r.facts) {
		return nil
	}
	exe := cache.Lookup([]byte(r.entry))
	if exe == nil {
		return nil
	}
	j.warn(r.warnings)
	j.Options.observe(exe.Inputs()...)
	return &artifact{Executable: exe, product: j.Options.Product, sources: r.inputs, header: r.header}
}

func (j Job) compile(sources fs.FS) (*Program, error) {
	program, err := compileFrom(sources, j.Path, j.Options)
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

// fact is one thing that a compile learned about its sources. With only a path, it says that no regular file is there.
type fact struct {
	path string
	// For a look-up, file is the first path that led to the same regular file. The loader tells files apart by that.
	file string
	// For a read, sum is the hash of the very bytes that were compiled.
	sum string
}

// witness is a file system that notes what it is asked, and what it answers.
type witness struct {
	fs.FS
	facts      []fact // in order, without repeats
	readStream bool   // something was read that cannot be read again, such as a pipe

	noted map[fact]bool
	files map[[2]int64][]foundFile // by size and time, which all paths to a file agree on
}

type foundFile struct {
	path string
	info fs.FileInfo
}

func newWitness(sources fs.FS) *witness {
	return &witness{FS: sources, noted: map[fact]bool{}, files: map[[2]int64][]foundFile{}}
}

func (w *witness) Stat(path string) (fs.FileInfo, error) {
	info, err := fs.Stat(w.FS, path)
	f := fact{path: path}
	if err == nil && info.Mode().IsRegular() {
		f.file = w.firstPath(path, info)
	}
	w.note(f)
	return info, err
}

// ReadFile looks the path up first, so that confirms stops short of a file that has become a pipe.
func (w *witness) ReadFile(path string) ([]byte, error) {
	if info, err := w.Stat(path); err != nil || !info.Mode().IsRegular() {
		w.readStream = true
	}
	data, err := fs.ReadFile(w.FS, path)
	if err == nil {
		sum := sha256.Sum256(data)
		w.note(fact{path: path, sum: string(sum[:])})
	}
	return data, err
}

func (w *witness) firstPath(path string, info fs.FileInfo) string {
	if !os.SameFile(info, info) { // not on a disk, so it has no other path
		return path
	}
	key := [2]int64{info.Size(), info.ModTime().UnixNano()}
	for _, other := range w.files[key] {
		if os.SameFile(info, other.info) {
			return other.path
		}
	}
	w.files[key] = append(w.files[key], foundFile{path, info})
	return path
}

func (w *witness) note(f fact) {
	if !w.noted[f] {
		w.noted[f] = true
		w.facts = append(w.facts, f)
	}
}

// confirms asks the same questions again, and reports whether they have the same answers.
func (w *witness) confirms(facts []fact) bool {
	for _, f := range facts {
		if f.sum == "" {
			_, _ = w.Stat(f.path) // the answer is noted
		} else {
			_, _ = w.ReadFile(f.path)
		}
		if !w.noted[f] {
			return false
		}
	}
	return slices.Equal(w.facts, facts)
}

// codec writes values or reads them back, so that one function gives the format for both.
// It only reads what this build of slango wrote, and the cache has found intact.
type codec struct {
	*bytes.Buffer
	reading bool
}

func (r *record) transfer(c codec) {
	position := func(p *Position) {
		c.text(&p.Path)
		c.number(&p.Line, &p.Column)
	}
	c.text(&r.warnings.plain, &r.warnings.colored, &r.header, &r.entry)
	transferList(c, &r.facts, func(f *fact) { c.text(&f.path, &f.file, &f.sum) })
	transferList(c, &r.inputs, func(path *string) { c.text(path) })
	transferList(c, &r.warnings.Diagnostics, func(d *Diagnostic) {
		c.text((*string)(&d.Severity), &d.Message, &d.Help)
		c.number(&d.Code)
		position(&d.Position)
		transferList(c, &d.Notes, func(n *Note) {
			c.text(&n.Message)
			position(&n.Position)
		})
	})
}

func (c codec) number(values ...*int) {
	for _, n := range values {
		if c.reading {
			read, _ := binary.ReadVarint(c)
			*n = int(read)
		} else {
			c.Write(binary.AppendVarint(c.AvailableBuffer(), int64(*n)))
		}
	}
}

func (c codec) text(values ...*string) {
	for _, s := range values {
		size := len(*s)
		if c.number(&size); c.reading {
			*s = string(c.Next(size))
		} else {
			c.WriteString(*s)
		}
	}
}

func transferList[T any](c codec, list *[]T, transfer func(*T)) {
	count := len(*list)
	if c.number(&count); c.reading && count > 0 {
		*list = make([]T, count)
	}
	for i := range *list {
		transfer(&(*list)[i])
	}
}
