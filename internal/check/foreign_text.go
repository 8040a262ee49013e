package check

import (
	"github.com/slango-lang/slango/internal/ctext"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

func (c *Checker) intrinsicAsm(text string, where source.Span) typed.Stmt {
	at := typed.Where{At: where}
	switch e := c.body.entity; {
	case c.config.Target.Target == shader.SPIRV:
		return &typed.Unavailable{Where: at, Code: diag.ProfileIncompatibleWithTargetSwitch, What: "'__intrinsic_asm' is text for a target that slango does not write"}
	case c.body.outer != nil:
		return &typed.Unavailable{Where: at, Code: diag.InvalidCText, What: "'__intrinsic_asm' cannot define a lambda"}
	case e.Kind == types.RefDecl || e.signature.Result.IsClass() || e.signature.Throws != nil:
		return &typed.Unavailable{Where: at, Code: diag.InvalidCText, What: "'__intrinsic_asm' cannot define what throws, lends a place or makes an object"}
	}
	if refusal := refuseForeignText("__intrinsic_asm", text, at); refusal != nil {
		return refusal
	}
	return &typed.CText{Where: at, Text: text}
}

// intrinsicText returns the text of a `__target_intrinsic(cpp, "text")`, if there is one and it is for the target.
func (c *Checker) intrinsicText(e *entity) *syntax.StringLiteral {
	for _, m := range e.modifiers() {
		if m.Name.Text == "__target_intrinsic" {
			if text := c.textForC(m.Args); text != nil {
				return text
			}
		}
	}
	return nil
}

// textForC reads the arguments `cpp, "text"`. It gives nil for any others, and on a GPU.
func (c *Checker) textForC(args []syntax.Expr) *syntax.StringLiteral {
	if len(args) != 2 || c.config.Target.Target == shader.SPIRV {
		return nil
	}
	if target, _ := onlyName(args[:1]); target != "cpp" && target != "c" {
		return nil
	}
	text, _ := args[1].(*syntax.StringLiteral)
	return text
}

// intrinsicBody defines a function that has no body by its `__target_intrinsic`.
func (c *Checker) intrinsicBody(e *entity, d *syntax.FuncDecl) {
	text := c.intrinsicText(e)
	if text == nil {
		return
	}
	sig := c.signatureOf(e)
	defer c.leave(c.enter(e))
	c.body = &body{entity: e}
	c.openScope()
	e.body, e.bodyState = c.declareParams(sig), resolved
	e.body.Body = blockOf(e.Span, append(c.attributedPreludes(d), c.intrinsicAsm(text.Value, text.At))...)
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
		if text := c.textForC(a.Args); text != nil && a.Name.Text == "RequirePrelude" {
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
