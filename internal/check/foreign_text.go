package check

import (
	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) intrinsicAsm(s *syntax.IntrinsicAsm) typed.Stmt {
	at := typed.Where{At: s.At}
	switch e := c.body.entity; {
	case c.config.Target.Target == shader.SPIRV:
		return &typed.Unavailable{Where: at, Code: diag.ProfileIncompatibleWithTargetSwitch, What: "'__intrinsic_asm' is text for a target that slango does not write"}
	case e.Kind == types.RefDecl || isDeclared(e.signature.Result, types.ClassDecl) || e.signature.Throws != nil:
		return &typed.Unavailable{Where: at, Code: diag.InvalidCText, What: "'__intrinsic_asm' cannot define what throws, lends a place or makes an object"}
	}
	if refusal := refuseForeignText("__intrinsic_asm", s.Text, at); refusal != nil {
		return refusal
	}
	return &typed.CText{Where: at, Text: s.Text}
}

// requiredPrelude returns nil unless x is a call of __requirePrelude.
func (c *Checker) requiredPrelude(x syntax.Expr) typed.Stmt {
	call, ok := x.(*syntax.Call)
	if !ok {
		return nil
	}
	if name, ok := call.X.(*syntax.Name); !ok || name.Text != "__requirePrelude" {
		return nil
	}
	at := typed.Where{At: call.At}
	var text *syntax.StringLiteral
	if len(call.Args) == 1 {
		text, _ = call.Args[0].(*syntax.StringLiteral)
	}
	switch {
	case text == nil:
		c.sink.Errorf(diag.ExpectedAStringLiteral, call.At, "'__requirePrelude' takes one string literal")
	case c.config.Target.Target != shader.SPIRV:
		return prelude("__requirePrelude", text.Value, at)
	}
	return blockOf(call.At)
}

// attributedPreludes returns what a function's [RequirePrelude(cpp, "text")] attributes ask for.
func (c *Checker) attributedPreludes(d *syntax.FuncDecl) (list []typed.Stmt) {
	for _, a := range d.Attributes {
		if a.Name.Text != "RequirePrelude" || len(a.Args) != 2 || c.config.Target.Target == shader.SPIRV {
			continue
		}
		target, _ := onlyName(a.Args[:1])
		if text, ok := a.Args[1].(*syntax.StringLiteral); ok && (target == "cpp" || target == "c") {
			list = append(list, prelude("RequirePrelude", text.Value, typed.Where{At: a.Name.At}))
		}
	}
	return list
}

func prelude(construct, text string, at typed.Where) typed.Stmt {
	if refusal := refuseForeignText(construct, text, at); refusal != nil {
		return refusal
	}
	return &typed.CPrelude{Where: at, Text: text}
}

// refuseForeignText returns nil for text that may be C.
func refuseForeignText(construct, text string, at typed.Where) typed.Stmt {
	language, sign := ctext.OtherLanguage(text)
	if language == "" {
		return nil
	}
	return &typed.Unavailable{Where: at, Code: diag.TextIsNotC, What: "the text of this '" + construct + "' is " + language + " (it has '" + sign + "'), and slango takes only C"}
}
