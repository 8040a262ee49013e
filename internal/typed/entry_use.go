package typed

import (
	"slices"

	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/types"
)

// EntryUse is a call of spirvOf, dispatch or their kin, which names an entry point. The call's first operand is
// a Literal with the number of its EntryUse.
type EntryUse struct {
	// EntryPoint may mention the generic parameters of the code that has the call.
	EntryPoint
	// Parameters has the one that bindingOf asks about, or one for each argument of dispatch.
	Parameters []ParameterPath
}

// ParameterPath names a shader parameter, or a part of one.
type ParameterPath struct {
	// Global is nil for parameter Index of the entry point.
	Global *types.Decl
	Index  int
	// Steps are indices of fields and elements, and IntoBlock.
	Steps []int
	// Name is as it was written, at Span.
	Name string
	Span source.Span
}

// Overlaps reports whether one of two paths leads to the other, or to a part of it.
func (p ParameterPath) Overlaps(other ParameterPath) bool {
	n := min(len(p.Steps), len(other.Steps))
	return p.Global == other.Global && p.Index == other.Index && slices.Equal(p.Steps[:n], other.Steps[:n])
}

// IntoBlock is the step from a constant buffer or parameter block to its contents.
const IntoBlock = -1

// TakesEntryPoint reports the functions whose calls have an EntryUse.
func TakesEntryPoint(d *types.Decl) bool {
	switch d.Intrinsic {
	case "spirvOf", "bindingOf", "groupSizeOf", "groupsFor", "dispatch":
		return d.Is(types.Builtin)
	}
	return false
}
