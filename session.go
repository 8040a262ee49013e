package slango

import (
	"fmt"
	"sync"

	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/preprocess"
)

// Session lets compiles share work, on any number of goroutines. Imports and the core library are parsed once, and
// when one compile has found no fault with a module, those that import it check only what they use of it.
// Modules are known by their text, so files may change at any time.
// The zero Session is ready to use, and must not be copied.
type Session struct {
	trees preprocess.Cache
	sound sync.Map
}

func (s *Session) cache() *preprocess.Cache {
	if s == nil {
		return nil
	}
	return &s.trees
}

// record returns the session's, for compiles with the options of this one.
func (c *compilation) record() *check.Record {
	o, target := c.options, c.target
	if o.Session == nil {
		return nil
	}
	// These are settled after the modules are checked, and would keep compiles apart.
	target.Entries, target.Conformances, target.Globals, target.BindlessSpace = nil, nil, nil, nil
	settings := fmt.Sprintf("%q %q %q %t %d %v", o.Defines, o.Language, o.DisabledWarnings, o.Pedantic, c.purpose, target)
	return &check.Record{Settings: settings, Sound: &o.Session.sound}
}
