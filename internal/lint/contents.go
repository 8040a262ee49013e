package lint

import (
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/types"
)

// contents is what `T x;` leaves in a variable. An aggregate has the last of its parts' contents.
type contents uint8

const (
	nothing  contents = iota // there is no data
	pointers                 // pointers, which slangc lets a local leave unset
	garbage
	// managed values are initialized, owned or of unknown type, so that their declaration may be enough.
	managed
)

// maxStructsExamined bounds the work on one type, whose parts may nest without end.
const maxStructsExamined = 256

// needsValue reports whether a variable of type t is meaningless until something is stored in it.
func (l *linter) needsValue(t *types.Type, as role) bool {
	if t.IsClass() {
		return as == localVariable // anywhere else an unset reference is an error
	}
	budget := maxStructsExamined
	c := l.contentsOf(t, &budget)
	return c == garbage || c == pointers && as != localVariable
}

func (l *linter) contentsOf(t *types.Type, budget *int) contents {
	switch t.Kind {
	case types.Scalar, types.Vector, types.Matrix:
		return garbage
	case types.Pointer:
		return pointers
	case types.Array:
		if length := t.Args[1]; length.Kind == types.Const && length.Int > 0 {
			return l.contentsOf(t.Elem(), budget)
		}
	case types.Named:
		if t.Decl.Kind == types.EnumDecl {
			return garbage
		}
		if t.Decl.Kind == types.StructDecl && !t.Decl.Is(types.Builtin|types.Extern) && t.IsConcrete() {
			c, known := l.contents[t]
			if !known {
				c = l.structContents(t, budget)
				lazy.Put(&l.contents, t, c)
			}
			return c
		}
	}
	return managed
}

func (l *linter) structContents(t *types.Type, budget *int) contents {
	if *budget--; *budget < 0 {
		return managed
	}
	if deinit, copier := l.prog.Hooks(t); deinit.Decl != nil || copier.Decl != nil {
		return managed
	}
	if call, _ := l.prog.NoArgInit(t, t.Decl.Span); call != nil {
		return managed
	}
	c := nothing
	for _, f := range l.prog.Fields(t) {
		if c = max(c, l.contentsOf(f.Type, budget)); c == managed || f.Default != nil || f.IsBits {
			return managed
		}
	}
	return c
}
