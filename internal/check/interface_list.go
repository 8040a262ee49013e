package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/types"
)

// maxUnindexedInterfaces is the length up to which a list of interfaces is searched one by one.
const maxUnindexedInterfaces = 32

// interfaceList has at most one entry for each interface, in the order in which they were added.
type interfaceList[E interface{ key() *types.Type }] struct {
	entries []E
	places  map[*types.Type]int // counted from 1, once the entries are many
}

// find returns nil and -1 if there is no entry for the interface.
func (l *interfaceList[E]) find(iface *types.Type) (entry *E, place int) {
	if l.places == nil {
		place = slices.IndexFunc(l.entries, func(e E) bool { return e.key() == iface })
	} else {
		place = l.places[iface] - 1
	}
	if place < 0 {
		return nil, place
	}
	return &l.entries[place], place
}

func (l *interfaceList[E]) add(entry E) {
	if l.entries = append(l.entries, entry); len(l.entries) > maxUnindexedInterfaces {
		for i := len(l.places); i < len(l.entries); i++ {
			lazy.Put(&l.places, l.entries[i].key(), i+1)
		}
	}
}
