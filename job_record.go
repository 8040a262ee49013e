package slango

import (
	"bytes"
	"encoding/binary"

	"github.com/slango-lang/slango/internal/witness"
)

// record is what the cache keeps of a job that succeeded.
type record struct {
	facts    []witness.Fact
	inputs   []string // as in Program
	warnings Report
	header   string
	entry    string // the cache's key for what the C compiler made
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
	transferList(c, &r.facts, func(f *witness.Fact) { c.text(&f.Path, &f.File, &f.Sum) })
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
