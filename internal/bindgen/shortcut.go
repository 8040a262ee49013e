package bindgen

import (
	"slices"
	"sort"
	"strings"
)

// A shortcut is a macro that names a field of a field, as in `#define st_mtime st_mtim.tv_sec`. It becomes a property.
type shortcut struct {
	*macro
	path []*field
}

// findShortcuts gives each record those in its own header, wanted or not, so that all modules declare the record alike.
func (u *unit) findShortcuts() {
	owners := map[string][]*entity{}
	for _, e := range u.entities {
		if e.record != nil {
			e.record.eachField(func(f *field) { owners[f.name] = append(owners[f.name], e) })
		}
	}
	u.isShortcut = map[*macro]bool{}
	for _, m := range u.macros {
		first, _, isPath := strings.Cut(m.body, ".")
		if first = strings.TrimSpace(first); !isPath || m.isFunction || u.names[first] != nil {
			continue
		}
		for _, e := range owners[first] {
			if path := fieldPath(e, strings.Split(m.body, ".")); path != nil && e.header == m.header && e.record.field(m.name) == nil {
				e.record.shortcuts, u.isShortcut[m] = append(e.record.shortcuts, shortcut{m, path}), true
			}
		}
	}
}

// fieldPath returns nil unless each name is that of a field of the one before.
func fieldPath(e *entity, names []string) (path []*field) {
	for _, name := range names {
		if e == nil || e.record == nil {
			return nil
		}
		f := e.record.field(strings.TrimSpace(name))
		if f == nil || f.width != nil {
			return nil
		}
		path, e = append(path, f), f.typ.resolved().entity
	}
	return path
}

func (s *speller) shortcuts(e *entity) string {
	var text strings.Builder
	shortcuts := slices.Clone(e.record.shortcuts)
	sort.SliceStable(shortcuts, func(i, j int) bool { return shortcuts[i].offset < shortcuts[j].offset })
	for _, c := range shortcuts {
		names, owner := make([]string, len(c.path)), e
		for i, f := range c.path {
			if s.fieldOf(owner, f.name) != nil && !f.isBytes {
				names[i], owner = fieldName(f), f.typ.resolved().entity
			}
		}
		declarator, err := s.declarator(c.path[len(c.path)-1].typ, c.name)
		if err != nil || slices.Contains(names, "") {
			s.notes = append(s.notes, "it lacks "+c.name+", because the field that this names is not bound")
			continue
		}
		text.WriteString("    public property " + declarator + " { ref { return " + strings.Join(names, ".") + "; } }\n")
	}
	return text.String()
}
