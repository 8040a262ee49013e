package interp

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"syscall"

	"github.com/slango-lang/slango/internal/ir"
)

// file is an open file of the host's. At most one of its buffers holds anything.
type file struct {
	host   *os.File
	reader *bufio.Reader // nil if it cannot be read
	writer *bufio.Writer // nil if it cannot be written
	opened trace
}

// fileTable holds a program's files by handle. No handle is used twice, so a stale one is caught.
type fileTable struct {
	open  map[int64]*file
	last  int64
	stdin *bufio.Reader // nil until it is read
}

var openFlags = [...]int{
	ir.FileRead:      os.O_RDONLY,
	ir.FileWrite:     os.O_WRONLY | os.O_CREATE | os.O_TRUNC,
	ir.FileAppend:    os.O_WRONLY | os.O_CREATE | os.O_APPEND,
	ir.FileUpdate:    os.O_RDWR,
	ir.FileCreateNew: os.O_WRONLY | os.O_CREATE | os.O_EXCL,
}

const invalid = int64(ir.FileInvalid)

// outcome returns result, or the FileError for err.
func outcome(result int64, err error) int64 {
	is := func(a, b error) bool { return errors.Is(err, a) || errors.Is(err, b) }
	code := ir.FileFailed
	switch {
	case err == nil:
		return result
	case is(fs.ErrNotExist, syscall.ENOTDIR):
		code = ir.FileNotFound
	case is(fs.ErrPermission, syscall.EROFS):
		code = ir.FileDenied
	case errors.Is(err, fs.ErrExist):
		code = ir.FileExists
	case errors.Is(err, syscall.EISDIR):
		code = ir.FileIsDirectory
	case is(syscall.ENOSPC, syscall.EDQUOT):
		code = ir.FileNoSpace
	case is(syscall.EINVAL, syscall.ESPIPE):
		code = ir.FileInvalid
	case is(syscall.EMFILE, syscall.ENFILE):
		code = ir.FileTooMany
	}
	return int64(code)
}

// onPath carries out OpenFile or RemoveFile.
func (m *machine) onPath(p ir.Primitive, args *operands, pc int32) (int64, error) {
	path, err := m.memory.text(args.address(), math.MaxInt)
	switch {
	case err != nil:
		return 0, err
	case p == ir.RemoveFile:
		return outcome(0, os.Remove(string(path))), nil
	}
	return m.fileTable.add(string(path), ir.FileMode(args.int32()), m.trace(pc)), nil
}

func (t *fileTable) add(path string, mode ir.FileMode, at trace) int64 {
	if mode < 0 || int(mode) >= len(openFlags) {
		return invalid
	}
	host, err := os.OpenFile(path, openFlags[mode], 0o666)
	if err != nil {
		return outcome(0, err)
	}
	f := &file{host: host, opened: at}
	if mode == ir.FileRead || mode == ir.FileUpdate {
		f.reader = bufio.NewReader(host)
	}
	if mode != ir.FileRead {
		f.writer = bufio.NewWriter(host)
	}
	if mode == ir.FileAppend {
		_, _ = host.Seek(0, io.SeekEnd) // a pipe has no position, and can still be written
	}
	t.last++
	t.open[t.last] = f
	return t.last
}

// onFile carries out a primitive whose first argument is a file.
func (m *machine) onFile(p ir.Primitive, args *operands) (result int64, err error) {
	handle := args.int64()
	var data []byte
	if p == ir.ReadFile || p == ir.ReadLine || p == ir.WriteFile {
		at, size := args.address(), args.int64()
		if size < 0 {
			return invalid, nil
		}
		if data, err = m.memory.span(at, size, access(p.Changes(1))); err != nil {
			return 0, err
		}
	}
	if handle >= ir.StandardInput && handle <= ir.StandardError {
		return m.onStream(p, handle, data)
	}
	f := m.fileTable.open[handle]
	if f == nil {
		return 0, faultf("use of a file that is not open")
	}
	switch p {
	case ir.ReadFile, ir.ReadLine:
		return f.read(data, p == ir.ReadLine), nil
	case ir.WriteFile:
		return f.write(data), nil
	case ir.SeekFile:
		return f.seek(args.int64(), int(args.int32())), nil
	case ir.FlushFile:
		return outcome(0, f.flush()), nil
	}
	delete(m.fileTable.open, handle)
	return outcome(0, errors.Join(f.flush(), f.host.Close())), nil
}

func (m *machine) onStream(p ir.Primitive, stream int64, data []byte) (int64, error) {
	switch {
	case p == ir.FlushFile || p == ir.CloseFile:
		return 0, m.stdout.Flush()
	case p == ir.WriteFile && stream != ir.StandardInput:
		return 0, m.write(int32(stream), data)
	case (p == ir.ReadFile || p == ir.ReadLine) && stream == ir.StandardInput:
		if m.fileTable.stdin == nil {
			m.fileTable.stdin = bufio.NewReader(input{m})
		}
		return fill(data, m.fileTable.stdin, p == ir.ReadLine), m.ctx.Err()
	}
	return invalid, nil
}

// input is the program's standard input. It shows any prompt before it waits, and stops waiting if the run is cancelled.
type input struct{ *machine }

func (in input) Read(buffer []byte) (int, error) {
	if in.options.Stdin == nil {
		return 0, io.EOF
	}
	_ = in.stdout.Flush() // an error stays, for the next write to report
	if in.ctx.Done() == nil {
		return in.options.Stdin.Read(buffer)
	}
	// An abandoned read may go on writing, so it has a buffer of its own.
	own, done := make([]byte, len(buffer)), make(chan error, 1)
	go func() {
		n, err := in.options.Stdin.Read(own)
		own = own[:n]
		done <- err
	}()
	select {
	case err := <-done:
		return copy(buffer, own), err
	case <-in.ctx.Done():
		return 0, context.Cause(in.ctx)
	}
}

// fill reads until the buffer is full, the input ends, or if asked, a line does.
func fill(buffer []byte, from *bufio.Reader, oneLine bool) int64 {
	var n int
	var err error
	if oneLine {
		for c := byte(0); c != '\n' && n < len(buffer); n++ {
			if c, err = from.ReadByte(); err != nil {
				break
			}
			buffer[n] = c
		}
	} else {
		n, err = io.ReadFull(from, buffer)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return outcome(int64(n), err)
}

func (f *file) read(buffer []byte, oneLine bool) int64 {
	if f.reader == nil {
		return invalid
	}
	if err := f.flush(); err != nil {
		return outcome(0, err)
	}
	return fill(buffer, f.reader, oneLine)
}

func (f *file) write(data []byte) int64 {
	if f.writer == nil {
		return invalid
	}
	if f.unread() > 0 {
		if position := f.seek(0, io.SeekCurrent); position < 0 {
			return position
		}
	}
	_, err := f.writer.Write(data)
	return outcome(0, f.settle(err))
}

// unread is how far the host's position is ahead of the program's.
func (f *file) unread() int64 {
	if f.reader == nil {
		return 0
	}
	return int64(f.reader.Buffered())
}

func (f *file) seek(offset int64, origin int) int64 {
	if origin < io.SeekStart || origin > io.SeekEnd {
		return invalid
	}
	if err := f.flush(); err != nil {
		return outcome(0, err)
	}
	if origin == io.SeekCurrent {
		offset -= f.unread()
	}
	position, err := f.host.Seek(offset, origin)
	if err == nil && f.reader != nil {
		f.reader.Reset(f.host)
	}
	return outcome(position, err)
}

func (f *file) flush() error {
	if f.writer == nil {
		return nil
	}
	return f.settle(f.writer.Flush())
}

// settle drops what could not be written, so that the failure is reported once, as it is in C.
func (f *file) settle(err error) error {
	if err != nil {
		f.writer.Reset(f.host)
	}
	return err
}

// closeAll gives the host its files back. As in native code, a program that was stopped loses what it had not flushed.
func (t *fileTable) closeAll(flush bool) (lost error) {
	for _, f := range t.open {
		if flush {
			lost = cmp.Or(lost, f.flush())
		}
		_ = f.host.Close()
	}
	return lost
}
