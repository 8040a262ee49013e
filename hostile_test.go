package slango_test

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"testing"
	"testing/fstest"
	"testing/iotest"
	"time"

	"github.com/slango-lang/slango"
)

func TestOverlayPathsNeedNotBeClean(t *testing.T) {
	for _, path := range []string{"./a.slang", "b/../a.slang", "b//a.slang"} {
		request := slango.Request{Paths: []string{path}, Overlay: map[string][]byte{path: []byte("void f() {}")}}
		if _, err := request.Compile(t.Context()); err != nil {
			t.Error(err)
		}
	}
}

func TestShaderOptionsOutOfRange(t *testing.T) {
	huge := math.MaxInt
	for _, options := range []slango.ShaderOptions{
		{Packing: 99}, {Floats: 99}, {BindlessSpace: &huge}, {Globals: &slango.DescriptorSlot{Set: huge}}, {Shifts: []slango.Shift{{Class: 't', By: huge}}},
	} {
		request := slango.Request{Paths: []string{"a.slang"}, Overlay: map[string][]byte{"a.slang": nil}, Shader: options}
		if _, err := request.Compile(t.Context()); err == nil {
			t.Errorf("%+v is accepted", options)
		}
	}
}

// missized is a file system, and a file in it, that states a false size.
type missized struct {
	fs.File
	fs.FileInfo
	size int64
}

func (m missized) Open(name string) (file fs.File, err error) {
	files := fstest.MapFS{"a.slang": {Data: []byte("void main() {}")}}
	if m.File, err = files.Open(name); err == nil {
		m.FileInfo, err = m.File.Stat()
	}
	return m, err
}

func (m missized) Stat() (fs.FileInfo, error) { return m, nil }
func (m missized) Size() int64                { return m.size }

func TestFalseSizes(t *testing.T) {
	for _, size := range []int64{-1 << 20, 0, 1 << 60} {
		if _, err := slango.Compile("a.slang", slango.Options{FS: missized{size: size}}); err != nil {
			t.Error(err)
		}
	}
}

func TestRunDoesNotWaitForInput(t *testing.T) {
	const text = `import std;
		void main(int argc) throws IOError { if (argc > 1) { var input = File.standardInput(); try input.readAll(); } }`
	program, err := slango.Compile("a.slang", slango.Options{FS: fstest.MapFS{"a.slang": {Data: []byte(text)}}})
	if err != nil {
		t.Fatal(err)
	}
	silent, writer := io.Pipe()
	defer writer.Close()
	for _, run := range []func(context.Context, slango.Process) (int, error){program.Run, program.Interpret} {
		if code, err := run(t.Context(), slango.Process{Stdin: silent}); code != 0 || err != nil {
			t.Errorf("a program that reads nothing gives %d, %v", code, err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if _, err := run(ctx, slango.Process{Args: []string{"read"}, Stdin: silent}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a program that waits for input gives %v", err)
		}
		cancel()
	}
	_, err = program.Run(t.Context(), slango.Process{Args: []string{"read"}, Stdin: iotest.ErrReader(io.ErrNoProgress)})
	if !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("input that fails gives %v", err)
	}
}
