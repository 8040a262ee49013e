package slango

import (
	"fmt"
	"sync"

	"github.com/slango-lang/slango/internal/check"
)

// Session lets compiles share work, on any number of goroutines. Once one has found no fault with a module, those that import
// it check only its declarations and the functions that they use. Modules are known by their text, so files may change at any time.
// The zero Session is ready to use, and must not be copied.
type Session struct{ sound sync.Map }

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
