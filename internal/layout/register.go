package layout

import (
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// register is what `: register(t3, space1)` says. Its unit is Sets for `: register(space1)`.
type register struct {
	Amount
	at source.Span
}

// semantic returns the first of a name, or nil.
func semantic(a *typed.Annotations, name string) *typed.Attribute {
	for i := range a.Semantics {
		if s := &a.Semantics[i]; s.Name == name && len(s.Args) > 0 {
			return s
		}
	}
	return nil
}

// splitIndex splits "t3" into its letters and its number, which is negative if it is missing or too large.
func splitIndex(text string) (string, int32) {
	name := strings.TrimRight(text, "0123456789")
	n, err := strconv.ParseInt(text[len(name):], 10, 32)
	if err != nil {
		return name, -1
	}
	return name, int32(n)
}

// statedRegister returns a parameter's first register, if it has a valid one.
func (b *builder) statedRegister(v *Var) (register, bool) {
	s := semantic(v.Annotations, "register")
	if s == nil {
		return register{}, false
	}
	first := s.Args[0]
	class, index := splitIndex(first.Text)
	r := register{Amount{Unit: Sets, N: int64(index)}, s.Span}
	if i := strings.Index(registerClasses, class); i >= 0 && len(class) == 1 {
		r.Unit = ConstantRegister + Unit(i)
	} else if class != "space" {
		b.sink.Errorf(diag.UnknownRegisterClass, first.Span, "unknown class of register '%s'", class).Helpf("the classes are b, s, t and u")
		return r, false
	}
	if index < 0 {
		b.sink.Errorf(diag.ExpectedARegisterIndex, first.Span, "expected a number after '%s'", class)
		return r, false
	}
	if want := classFor(v.Type, r.Unit); want != r.Unit {
		b.sink.Errorf(diag.InvalidHlslRegisterNameForType, first.Span, "'%s' needs a '%c' register, not '%s'", v.Name, registerClasses[want-ConstantRegister], first.Text)
		return r, false
	}
	if len(s.Args) == 1 {
		return r, true
	}
	second := s.Args[1]
	switch word, space := splitIndex(second.Text); {
	case r.Unit == Sets:
		b.sink.Errorf(diag.UnexpectedSpecifierAfterSpace, second.Span, "unexpected '%s' after the space", second.Text)
	case word != "space":
		b.sink.Errorf(diag.ExpectedSpace, second.Span, "expected 'space', found '%s'", word)
	case space < 0:
		b.sink.Errorf(diag.ExpectedSpaceIndex, second.Span, "expected a number after 'space'")
	default:
		r.Space = space
		return r, true
	}
	return r, false
}

// classFor returns the stated class of register if it suits t, and otherwise the one that does.
func classFor(t *Type, stated Unit) Unit {
	if t.Len == types.Unsized && stated == Sets {
		return stated
	}
	r := t.Innermost().Resource
	if r.Combined && stated == SamplerRegister {
		return stated
	}
	r.Combined = false
	if want := registerOf(r); want != Slot && r.Kind != shader.ParameterBlock && r.Kind != shader.TextureBuffer && r.Kind != 0 {
		return want
	}
	return stated
}

// packOffset returns the byte that `: packoffset(c2.y)` names.
func (b *builder) packOffset(a *typed.Annotations) (int64, bool) {
	s := semantic(a, "packoffset")
	if s == nil {
		return 0, false
	}
	offset, ok := PackOffset(s.Args[0].Text)
	if !ok {
		code := diag.UnknownRegisterClass
		if strings.Contains(s.Args[0].Text, ".") {
			code = diag.InvalidComponentMask
		}
		b.sink.Errorf(code, s.Args[0].Span, "expected a constant register such as 'c2' or 'c2.y', found '%s'", s.Args[0].Text)
	}
	return offset, ok
}

// PackOffset returns the byte that a text such as "c2.y" names.
func PackOffset(text string) (int64, bool) {
	const registerSize, componentSize = 16, 4
	whole, component, hasComponent := strings.Cut(text, ".")
	class, index := splitIndex(whole)
	within := strings.Index("xyzw", component)
	return registerSize*int64(index) + componentSize*int64(within), class == "c" && index >= 0 && within >= 0 && (!hasComponent || len(component) == 1)
}

// shiftOf returns what the options add to the registers of a class and space. One for the space wins over one for all.
func (b *builder) shiftOf(a Amount) (by int64) {
	exact := false
	for _, s := range b.options.Shifts {
		if a.Unit.isShiftedBy(s) && (s.Space == int(a.Space) || s.Space == shader.AllSpaces && !exact) {
			by, exact = int64(s.By), s.Space != shader.AllSpaces
		}
	}
	return by
}
