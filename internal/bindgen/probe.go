package bindgen

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/toolchain"
)

// A question is a constant object for the C compiler to work out. Its bytes are read back from an object file,
// so nothing is run, and a cross compiler serves too.
type question struct {
	declarator  string // of a member called v
	initializer string
	answer      []byte // nil if the compiler rejects it
}

func (q *question) isAnswered() bool { return q != nil && q.answer != nil }

func (q *question) number(i int) int64 { return int64(binary.LittleEndian.Uint64(q.answer[8*i:])) }

type probe struct{ questions []*question }

func (p *probe) object(typeName, initializer string) *question {
	q := &question{declarator: typeName + " v", initializer: initializer}
	p.questions = append(p.questions, q)
	return q
}

func (p *probe) numbers(expressions ...string) *question {
	if n, err := strconv.ParseUint(strings.TrimRight(expressions[0], "uUlL"), 0, 64); err == nil && len(expressions) == 1 {
		return &question{answer: binary.LittleEndian.AppendUint64(nil, n)}
	}
	q := p.object("unsigned long long", "{("+strings.Join(expressions, "), (")+")}")
	q.declarator += "[" + strconv.Itoa(len(expressions)) + "]"
	return q
}

const (
	probeFile = "<probe>"
	// In the object file each answer follows the mark, its index and its length.
	probeMark = "\x7fslango?"
)

// ask answers the questions that are constants, given the declarations. If those do not compile, that is the error.
func (p *probe) ask(ctx context.Context, c compiler, declarations []byte) error {
	rejected := make([]bool, len(p.questions))
	const usualLength = 200 // of a question
	for text := slices.Grow(slices.Clip(declarations), usualLength*len(p.questions)); ; {
		text = fmt.Appendf(text[:len(declarations)], "\n# 1 %q\n", probeFile)
		for i, q := range p.questions {
			if !rejected[i] {
				text = fmt.Appendf(text, `const struct __attribute__((packed)) { char m[8]; unsigned i, n; %s; } __slango%d = {"\177slango?", %d, sizeof __slango%[2]d.v, %[4]s};`,
					q.declarator, i, i, q.initializer)
			}
			text = append(text, '\n')
		}
		object, err := c.Object(ctx, text, c.flags)
		if err == nil {
			return p.readAnswers(object, rejected)
		}
		if !reject(faultyLines(err, probeFile), rejected) {
			return err
		}
	}
}

// faultyLines returns the lines of a file that the compiler's errors are in.
func faultyLines(err error, file string) (lines []int) {
	failure, ok := errors.AsType[*toolchain.CompileError](err)
	if !ok {
		return nil
	}
	for message := range strings.Lines(failure.Output) {
		if rest, ok := strings.CutPrefix(message, file+":"); ok {
			number, _, _ := strings.Cut(rest, ":")
			if line, err := strconv.Atoi(number); err == nil && (file != probeFile || strings.Contains(rest, "error")) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// reject marks lines, counted from 1, and reports whether any is new.
func reject(lines []int, rejected []bool) (found bool) {
	for _, line := range lines {
		if 0 < line && line <= len(rejected) && !rejected[line-1] {
			rejected[line-1], found = true, true
		}
	}
	return found
}

func (p *probe) readAnswers(object []byte, rejected []bool) error {
	for {
		_, rest, _ := bytes.Cut(object, []byte(probeMark))
		if len(rest) < 8 {
			break
		}
		index, length := int(binary.LittleEndian.Uint32(rest)), int(binary.LittleEndian.Uint32(rest[4:]))
		if object = rest[8:]; index < len(p.questions) && length <= len(object) {
			p.questions[index].answer, object = object[:length], object[length:]
		}
	}
	for i, q := range p.questions {
		if !rejected[i] && !q.isAnswered() {
			return errors.New("cannot read constants from the C compiler's object file; it must be plain code for a little-endian machine")
		}
	}
	return nil
}
