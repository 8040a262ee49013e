package bindgen

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"modernc.org/cc/v4"
)

// argumentPrefix starts the identifiers that a function-like macro is expanded with.
const argumentPrefix = "__slango_arg"

func argument(i int) string { return argumentPrefix + strconv.Itoa(i) + "_" }

// wantedMacros returns those to bind, in order.
func (p *preprocessed) wantedMacros(isWanted filter) []*macro {
	macros := slices.DeleteFunc(slices.Collect(maps.Values(p.macros)), func(m *macro) bool {
		return m.body == "" || m.header.path == "" || m.header.path[0] == '<' || !isWanted(m.name, m.header.isOwn)
	})
	slices.SortFunc(macros, func(a, b *macro) int { return cmp.Compare(a.offset, b.offset) })
	return macros
}

// The expansion of each macro is found between these.
const expansionStart, expansionEnd = "__slango_start", "__slango_end"

// expand returns the tokens that each macro becomes at the end of the headers, or nil for one that cannot stand alone.
func expand(ctx context.Context, c compiler, includes string, macros []*macro) ([][]string, error) {
	const usesFile = "<macros>"
	prefix := []byte(includes)
	for _, name := range [...]string{"FILE", "LINE", "DATE", "TIME", "TIMESTAMP", "COUNTER", "BASE_FILE", "FILE_NAME", "INCLUDE_LEVEL"} {
		prefix = fmt.Appendf(prefix, "#undef __%s__\n", name) // what depends on the place or the time is no constant
	}
	prefix = fmt.Appendf(prefix, "#undef _Pragma\n#define _Pragma(x)\n#line 1 %q\n", usesFile)
	rejected := make([]bool, len(macros))
	for {
		text := slices.Clip(prefix)
		for i, m := range macros {
			if !rejected[i] && isBalanced(tokenize(m.body)) {
				text = fmt.Appendf(text, "%s %d %s %s", expansionStart, i, m.use(), expansionEnd)
			}
			text = append(text, '\n')
		}
		output, err := c.preprocess(ctx, append(text, ';'), "-P")
		if err == nil {
			return readExpansions(output, len(macros)), nil
		}
		if !reject(faultyLines(err, usesFile), rejected) {
			return nil, err
		}
	}
}

func (m *macro) use() string {
	if !m.isFunction {
		return m.name
	}
	arguments := make([]string, len(m.params))
	for i := range arguments {
		arguments[i] = argument(i)
	}
	return m.name + "(" + strings.Join(arguments, ",") + ")"
}

func readExpansions(output string, count int) [][]string {
	expansions := make([][]string, count)
	for _, part := range strings.Split(output, expansionStart)[1:] {
		part, _, isWhole := strings.Cut(part, expansionEnd)
		tokens, _ := withoutExtensions(tokenize(part))
		if isWhole && len(tokens) > 0 && isBalanced(tokens) {
			if i, err := strconv.Atoi(tokens[0]); err == nil && i < count {
				expansions[i] = tokens[1:]
			}
		}
	}
	return expansions
}

func (u *unit) declareMacro(m *macro, tokens []string) {
	if tokens != nil && len(withoutQualifiers(tokens)) == 0 {
		return // it stands for attributes or a linkage, and means nothing to a caller
	}
	if u.isShortcut[m] {
		return
	}
	isList := hasBareComma(tokens)
	tokens = withoutParentheses(tokens)
	hidden := u.names[m.name]
	if hidden != nil && (m.isFunction && hidden.kind == functionEntity || slices.Equal(tokens, []string{m.name})) {
		hidden.isOwn = hidden.isOwn || m.header.isOwn
		return // a quicker form of a function, or a name that is defined as itself for #ifdef to see
	}
	e := u.add(&entity{kind: untranslatedEntity, cName: m.name, place: m.place, isMacro: true, body: tokens})
	for _, token := range tokens {
		if named := u.names[token]; named != nil && named.hasLink && !m.isFunction {
			e.uses = append(e.uses, named)
		}
	}
	switch {
	case tokens == nil:
		e.failure = "it is not an expression"
	case slices.Contains(tokens, "{") || slices.Contains(tokens, ";"):
		e.failure = "it has a statement or an initializer"
	case isList:
		e.failure = "it is a list"
	case m.isFunction && hidden != nil:
		e.failure = "a declaration has its name"
	case m.isFunction:
		functionMacro(e, m, tokens)
	default:
		if u.objectMacro(e, tokens); hidden != nil && hidden.constant != nil && e.constant != nil {
			e.repeats = u.probe.numbers(m.name + " == (" + strings.Join(tokens, " ") + ")")
		}
	}
}

func hasBareComma(tokens []string) bool {
	depth := 0
	return slices.ContainsFunc(tokens, func(token string) bool {
		depth += nesting(token)
		return token == "," && depth == 0
	})
}

func withoutQualifiers(tokens []string) []string {
	return slices.DeleteFunc(slices.Clone(tokens), func(token string) bool {
		switch strings.Trim(token, "_") {
		case "extern", "static", "inline", "const", "volatile", "restrict", "register":
			return true
		}
		return false
	})
}

func functionMacro(e *entity, m *macro, tokens []string) {
	e.kind, e.typ = functionEntity, &ctype{kind: functionType}
	for _, name := range m.params {
		if e.typ.params = append(e.typ.params, param{name: name}); strings.HasSuffix(name, "...") {
			e.failure = "it takes any number of arguments"
		}
	}
	for _, token := range tokens {
		if strings.Contains(token, argumentPrefix) && (!strings.HasPrefix(token, argumentPrefix) || len(strings.TrimLeft(token[len(argumentPrefix):], "0123456789")) > 1) {
			e.failure = "it quotes or pastes an argument"
		}
	}
}

func (u *unit) objectMacro(e *entity, tokens []string) {
	if text, ok := stringValue(tokens); ok {
		e.kind, e.constant = constantEntity, &constant{isString: true, text: text}
		return
	}
	var target *entity
	if len(tokens) == 1 {
		target = u.names[tokens[0]]
	}
	switch {
	case target != nil && (target.kind == functionEntity || target.kind == variableEntity):
		e.kind, e.typ, e.symbol, e.hasLink, e.body = target.kind, target.typ, target.symbol, target.hasLink, target.body
		e.isMacro, e.uses, e.failure = false, nil, target.failure
	case target != nil && target.constant != nil:
		e.kind, e.constant = constantEntity, target.constant
	case len(tokens) == 1 && isDigit(tokens[0][0]): // by far the commonest, so it is not parsed
		e.kind, e.constant = constantEntity, u.askValue(tokens[0], nil, tokens)
	default:
		u.parsedMacro(e, tokens)
	}
}

func (u *unit) parsedMacro(e *entity, tokens []string) {
	d := declarer{u, chunk{place: e.place}}
	expression, err := u.parseExpression(tokens)
	if err != nil {
		e.failure = err.Error()
		if size, err := u.parseExpression(slices.Concat([]string{"sizeof", "("}, tokens, []string{")"})); err == nil {
			if n, ok := size.(*cc.UnaryExpression); ok && n.TypeName != nil {
				e.kind, e.typ, e.failure = aliasEntity, d.typeName(n.TypeName), ""
			}
		}
		return
	}
	if name := u.undeclared(tokens); name != "" {
		e.failure = "it uses " + name + ", which is not declared"
		return
	}
	var stated *ctype
	if cast, ok := expression.(*cc.CastExpression); ok && cast.TypeName != nil {
		stated = d.typeName(cast.TypeName)
	}
	e.kind, e.constant = constantEntity, u.askValue(strings.Join(tokens, " "), stated, tokens)
}

// undeclared returns an identifier of an expression that means nothing. C compilers are slow to say so.
func (u *unit) undeclared(tokens []string) string {
	const keywords = " char short int long signed unsigned float double void const volatile struct union enum sizeof typeof default" +
		" _Bool _Complex _Alignof _Generic __alignof__ __alignof __typeof__ __typeof __int128 __signed__ __const "
	for i, token := range tokens {
		switch {
		case token == "__builtin_offsetof":
			return "" // what follows may be members
		case !isIdentifier(token), u.names[token] != nil, u.tags[token] != nil, strings.HasPrefix(token, "__builtin_"):
		case i > 0 && slices.Contains([]string{".", "->", "struct", "union"}, tokens[i-1]):
		case !strings.Contains(keywords, " "+token+" ") && !isParserKeyword(token):
			return token
		}
	}
	return ""
}
