package syntax

import (
	"cmp"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
)

// canonicalAttribute gives the spellings of one built-in attribute one name.
func canonicalAttribute(name string) string {
	switch name {
	case "NumThreads":
		return "numthreads"
	case "Shader":
		return "shader"
	case "SpecializationConstant":
		return "vk::specialization_constant"
	case "gl::binding", "gl_binding":
		return "vk::binding"
	case "push_constant", "shader_record":
		return "vk::" + name
	case "vk::image_format", "vk_image_format":
		return "format"
	case "vk::shader_record_ext", "vk::shader_record_nv":
		return "vk::shader_record"
	}
	if rest, ok := strings.CutPrefix(name, "vk_"); ok {
		return "vk::" + rest
	}
	return name
}

// layoutQualifiers parses GLSL's `'layout' '(' (name ('=' value)?),* ')'` into the attributes and modifiers that mean the same.
func (p *parser) layoutQualifiers(head *DeclHead) {
	var binding, set Expr
	keyword := p.next()
	p.list(LParen, func() {
		name := p.identifier()
		var args []Expr
		if p.accept(Assign) {
			args = []Expr{p.argument()}
		}
		attribute := func(text string) { head.Attributes = append(head.Attributes, Attribute{Ident{text, name.At}, args}) }
		switch name.Text {
		case "std140", "std430", "scalar", "row_major", "column_major":
			head.Modifiers = append(head.Modifiers, Modifier{Name: name})
		case "push_constant":
			attribute("vk::push_constant")
		case "shaderRecordEXT", "shaderRecordNV":
			attribute("vk::shader_record")
		case "binding", "set", "location", "index", "offset", "constant_id", "input_attachment_index":
			switch {
			case args == nil:
				p.errorf(diag.LayoutQualifierRequiresAssignment, name.At, "the layout qualifier '%s' needs '= value'", name.Text)
			case name.Text == "binding":
				binding = args[0]
			case name.Text == "set":
				set = args[0]
			default:
				attribute("vk::" + name.Text)
			}
		case "local_size_x", "local_size_y", "local_size_z":
			p.errorf(diag.Unsupported, name.At, "GLSL's '%s' is not supported", name.Text).Helpf("put [numthreads(x, y, z)] on the entry point")
		default:
			if args != nil {
				p.errorf(diag.UnrecognizedLayoutQualifier, name.At, "unknown layout qualifier '%s'", name.Text)
			}
			args = []Expr{&StringLiteral{ExprBase{Extent{name.At}}, name.Text}}
			attribute("format")
		}
	})
	if binding != nil || set != nil {
		zero := p.literal(keyword.Pos, scalar.Int32, 0)
		args := []Expr{cmp.Or(binding, zero), cmp.Or(set, zero)}
		head.Attributes = append(head.Attributes, Attribute{Ident{"vk::binding", keyword.Span()}, args})
	}
}
