package check

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Record remembers the modules about whose code a compile had nothing to say. Checking is most of a compile, and most
// of an import is never reached, so later compiles check only what they use of those. It is safe for concurrent use.
type Record struct {
	// Settings must tell apart all options that could change a module's meaning or its diagnostics.
	Settings string
	Sound    *sync.Map // a set of recordKeys
}

// recordKey is a hash of the settings, and of the text of a module and of all that it imports.
type recordKey [sha256.Size]byte

func (c *Checker) consultRecord() {
	record := c.config.Record
	if record == nil {
		return
	}
	// In a shader, the search for variables that are read but never set has to see all the code that can name one.
	isShader, seesVariable := c.config.Target.Target != shader.Host && c.mayHaveEntryPoint(), map[*module]bool{}
	for _, e := range c.entities {
		if isShader && e.Kind == types.GlobalDecl && !e.Is(types.Constant|types.ShaderParameter|types.Builtin) {
			seesVariable[e.file.module] = true
		}
	}
	for _, m := range c.ordered {
		hash := sha256.New()
		_, _ = fmt.Fprintln(hash, record.Settings, c.config.Target.Target, isShader) // a hash takes all that it is given
		for _, text := range m.texts {
			if text.Path != "<command line>" {
				_, _ = fmt.Fprintln(hash, text.Path, len(text.Text))
				_, _ = io.WriteString(hash, text.Text)
			}
		}
		for _, imported := range m.direct {
			hash.Write(imported.key[:])
			seesVariable[m] = seesVariable[m] || seesVariable[imported]
		}
		hash.Sum(m.key[:0])
		_, isSound := record.Sound.Load(m.key)
		m.isVouchedFor = isSound && m != c.root && !seesVariable[m]
	}
}

// UpdateRecord follows the last phase of a compile that may report anything.
func (c *Checker) UpdateRecord() {
	if c.config.Record == nil || c.sink.Errors() > 0 || c.sink.Truncated(diag.Warning) {
		return
	}
	blamed := map[*source.File]bool{}
	for _, d := range c.sink.Diagnostics() {
		blamed[c.config.Files.File(d.Span.Start)] = true
		for _, note := range d.Notes {
			blamed[c.config.Files.File(note.Span.Start)] = true
		}
	}
	// A lambda is lowered whether or not it is reached, and may add a case to an interface's values.
	for _, d := range c.functions {
		if d.Parent != nil && d.Parent.Is(types.Synthesized) {
			blamed[c.config.Files.File(d.Span.Start)] = true
		}
	}
	for _, m := range c.ordered {
		if !m.isBuiltin && !m.hasHashed && !slices.ContainsFunc(m.texts, func(f *source.File) bool { return blamed[f] }) {
			c.config.Record.Sound.Store(m.key, nil)
		}
	}
}
