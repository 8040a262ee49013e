package lint

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// globals finds the static and groupshared variables that some code reads and none sets.
type globals struct {
	// firstReads has one read of each variable that is in isRead.
	firstReads    []*typed.Global
	isRead, isSet map[*types.Decl]bool
}

func (g *globals) readGlobal(x *typed.Global) {
	if d := x.Ref.Decl; d.Is(types.Static) && !d.Is(types.Constant|types.Builtin|types.Extern|types.Exported|types.CLinkage) && !g.isRead[d] {
		lazy.Put(&g.isRead, d, true)
		g.firstReads = append(g.firstReads, x)
	}
}

func (l *linter) reportUnsetGlobals() {
	for _, x := range l.firstReads {
		d := x.Ref.Decl
		if t, value := l.prog.Global(d); value == nil && !l.isSet[d] && l.needsValue(t, localVariable) {
			l.sink.Warnf(diag.UsingUninitializedGlobalVariable, x.At, "'%s' is used here, but nothing ever sets it", d.Name).
				Notef(d.Span, "'%s' is declared here, with no value", d.Name)
		}
	}
}
