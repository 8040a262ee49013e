package check

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// Record remembers the modules about whose code a compile had nothing to say. Checking is most of a compile, and most
// of an import is never reached, so later compiles check only what they use of those, and the few declarations
// whose checking has an effect; see noteEffect. It is safe for concurrent use.
type Record struct {
	// Settings must tell apart all options that could change a module's meaning or its diagnostics.
	Settings string
	Sound    *sync.Map // module.effects, by recordKey
}

// recordKey is a hash of the settings, and of the text of a module and of all that it imports.
type recordKey [sha256.Size]byte

func (c *Checker) consultRecord() {
	record := c.config.Record
	if record == nil {
		return
	}
	// The meaning of these is not settled by their text and their imports': others define what is extern, and declare what C has.
	isOpen := map[*module]bool{}
	for _, e := range c.entities {
		if e.Is(types.Extern) && !e.Is(types.Builtin|types.CLinkage) {
			isOpen[e.file.module] = true
		}
	}
	settings := fmt.Appendln(nil, record.Settings, c.config.Target.Target, c.mayHaveEntryPoint())
	for _, m := range c.ordered {
		if isOpen[m] || m.bindings != nil || slices.ContainsFunc(m.direct, func(imported *module) bool { return isOpen[imported] }) {
			isOpen[m] = true
			continue
		}
		m.key = m.hash(settings)
		if effects, isSound := record.Sound.Load(m.key); isSound && m != c.root {
			m.isVouchedFor, m.effects = true, effects.([]bool)
		} else {
			m.effects = make([]bool, len(m.decls)+1)
		}
	}
}

func (m *module) hash(settings []byte) recordKey {
	all := slices.Clip(settings)
	for _, text := range m.texts {
		if text.Path != "<command line>" {
			all = append(append(append(all, text.Path...), 0), text.Digest()...)
		}
	}
	for _, imported := range m.direct {
		all = append(all, imported.key[:]...)
	}
	return sha256.Sum256(all)
}

// beginStep reports whether a step in the checking of a module must be taken.
func (c *Checker) beginStep(m *module, step int) bool {
	if c.hasEffect = nil; m.isVouchedFor {
		return m.effects[step]
	}
	if m.effects != nil {
		c.hasEffect = &m.effects[step]
	}
	return true
}

// noteEffect must be called where checking a declaration changes the program even if nothing uses that declaration:
// wherever it leaves anything but a diagnostic, or a fact that would be found again on demand.
func (c *Checker) noteEffect() {
	if c.hasEffect != nil {
		*c.hasEffect = true
	}
}

// UpdateRecord follows the last phase of a compile that may report anything.
func (c *Checker) UpdateRecord() {
	if c.config.Record == nil || c.sink.Errors() > 0 {
		return
	}
	blamed := map[*source.File]bool{}
	for _, at := range c.sink.WarnedAt() {
		blamed[c.config.Files.File(at)] = true
	}
	for _, d := range c.sink.Diagnostics() {
		for _, note := range d.Notes {
			blamed[c.config.Files.File(note.Span.Start)] = true
		}
	}
	for _, m := range c.ordered {
		if m.effects != nil && !m.isVouchedFor && !slices.ContainsFunc(m.texts, func(f *source.File) bool { return blamed[f] }) {
			c.config.Record.Sound.Store(m.key, m.effects)
		}
	}
}
