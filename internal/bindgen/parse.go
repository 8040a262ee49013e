package bindgen

import (
	"errors"
	"strings"

	"modernc.org/cc/v4"
)

var errSyntax = errors.New("its syntax is not understood")

// offsetOf is the callee that offsetof is parsed as having.
const offsetOf = "__slango_offsetof"

// maxNesting keeps the parser, which has no limit of its own, within its stack.
const maxNesting = 1000

// parse parses one declaration or definition by itself, so that no other suffers if it cannot be read.
// All that C's grammar needs of the context is which names are types.
func (u *unit) parse(tokens []string) (parsed *cc.ExternalDeclaration, err error) {
	defer func() {
		if recover() != nil { // the parser panics on some of what it does not support
			parsed, err = nil, errSyntax
		}
	}()
	var text strings.Builder
	text.WriteString("#define __builtin_offsetof(type, member) " + offsetOf + "(((type*)0)->member)\n")
	text.WriteString("int __predefined_declarator; typedef int __slango_type") // the parser insists on the first
	seen, depth := map[string]bool{}, 0
	for _, token := range tokens {
		if depth += nesting(token); depth > maxNesting {
			return nil, errSyntax
		}
		if (u.isAlias(token) || isBuiltinType(token)) && !seen[token] && !isParserKeyword(token) {
			seen[token] = true
			text.WriteString("," + token)
		}
	}
	text.WriteString(";" + strings.Join(tokens, " ") + "\n")
	ast, err := cc.Parse(&cc.Config{}, []cc.Source{{Name: "c", Value: text.String()}})
	if err != nil {
		return nil, errSyntax
	}
	rest := ast.TranslationUnit.TranslationUnit.TranslationUnit
	if rest == nil || rest.TranslationUnit != nil {
		return nil, errSyntax
	}
	return rest.ExternalDeclaration, nil
}

// parseExpression takes the expansion of a macro.
func (u *unit) parseExpression(tokens []string) (cc.ExpressionNode, error) {
	parsed, err := u.parse(append(append([]string{"int", "__slango_value", "=", "("}, tokens...), ")", ";"))
	if err != nil {
		return nil, errors.New("it is not an expression")
	}
	return unparenthesized(parsed.Declaration.InitDeclaratorList.InitDeclarator.Initializer.AssignmentExpression), nil
}

func unparenthesized(e cc.ExpressionNode) cc.ExpressionNode {
	for {
		switch n := e.(type) {
		case *cc.ConstantExpression:
			e = n.ConditionalExpression
		case *cc.ExpressionList:
			if n.ExpressionList != nil {
				return e
			}
			e = n.AssignmentExpression
		case *cc.PrimaryExpression:
			if n.Case != cc.PrimaryExpressionExpr {
				return e
			}
			e = n.ExpressionList
		default:
			return e
		}
	}
}

// isBuiltinType reports whether compilers know a type by this name, and the parser does not.
func isBuiltinType(name string) bool {
	switch name {
	case "__builtin_va_list", "__builtin_ms_va_list", "__builtin_sysv_va_list", "__float80", "__ibm128":
		return true
	}
	return false
}

// isParserKeyword reports whether the parser has a keyword for a type that the C library declares for some compilers.
func isParserKeyword(name string) bool {
	switch name {
	case "_Float16", "_Float32", "_Float64", "_Float128", "_Float32x", "_Float64x":
		return true
	}
	return false
}

func sourceOf(n cc.Node) []string {
	var tokens []string
	for _, token := range cc.NodeTokens(n) {
		tokens = append(tokens, token.SrcStr())
	}
	return tokens
}
