package syntax

// This file settles the grammar's ambiguities without consuming anything. Each question takes time
// in proportion to the tokens outside brackets that it steps over, so parsing stays linear.

// matchBrackets gives, for each opening bracket, the index of the token that closes it, or 0.
// Braces pair up whatever lies between them. A '<' is paired as if it opened generic arguments;
// where a '>>' closes two, the entry of the inner one is negated.
func matchBrackets(tokens []Token) []int32 {
	partners := make([]int32, len(tokens))
	open := make([]int32, 0, 32)
	innermost := func() TokenKind {
		if len(open) == 0 {
			return EOF
		}
		return tokens[open[len(open)-1]].Kind
	}
	pop := func(partner int) {
		partners[open[len(open)-1]], open = int32(partner), open[:len(open)-1]
	}
	for i := range tokens {
		switch kind := tokens[i].Kind; kind {
		case LParen, LBracket, LBrace, Less:
			open = append(open, int32(i))
		case Greater, Shr:
			if kind == Shr && innermost() == Less {
				pop(-i)
			}
			if innermost() == Less {
				pop(i)
			}
		case RParen, RBracket, RBrace, Semicolon:
			for innermost() == Less || kind == RBrace && len(open) > 0 && innermost() != LBrace {
				pop(0)
			}
			if closerOf(innermost()) == kind {
				pop(i)
			}
		}
	}
	return partners
}

func closerOf(open TokenKind) TokenKind {
	switch open {
	case LParen:
		return RParen
	case LBracket:
		return RBracket
	case LBrace:
		return RBrace
	}
	return EOF
}

// after returns the index that follows the bracketed group opening at tokens[i], or the end if it never closes.
func (p *parser) after(i int) int {
	if p.kindAt(i) == EOF || p.partners[i] <= 0 {
		return len(p.tokens)
	}
	return int(p.partners[i]) + 1
}

// afterBrackets steps over any number of `[...]`.
func (p *parser) afterBrackets(i int) int {
	for p.kindAt(i) == LBracket {
		i = p.after(i)
	}
	return i
}

// isNameAt reports an identifier that is not the operator `is` or `as`.
func (p *parser) isNameAt(i int) bool {
	if p.kindAt(i) != Identifier {
		return false
	}
	text := p.tokens[i].Text
	return text != "is" && text != "as" || p.kindAt(i+1) != Identifier && p.kindAt(i+1) != ColonColon
}

func (p *parser) startsOperand(i int) bool {
	switch p.kindAt(i) {
	case IntToken, FloatToken, CharToken, StringToken, LParen, ColonColon, Not, Tilde,
		Plus, Minus, PlusPlus, MinusMinus, Star, Amp:
		return true
	}
	return p.isNameAt(i)
}

func (p *parser) startsLambda(i int) bool {
	if p.kindAt(i) == LBracket {
		return p.kindAt(i+1) == Amp && p.kindAt(i+2) == RBracket
	}
	return p.kindAt(i) == LParen && p.kindAt(p.after(i)) == FatArrow
}

// rootKind classifies the name that x starts with, if x is shaped like a type. Otherwise x is a value.
func (p *parser) rootKind(x Expr) NameKind {
	for {
		switch e := x.(type) {
		case *Name:
			return p.scope.classify(e.Text)
		case *Member:
			x = e.X
		case *Apply:
			x = e.X
		case *Index:
			x = e.X
		case *PointerType, *ModifiedType, *FuncType:
			return NameType
		default:
			return NameValue
		}
	}
}

// opensGenericArguments decides whether the current '<', which follows x, is no comparison.
func (p *parser) opensGenericArguments(x Expr) bool {
	kind := NameUnknown
	switch e := x.(type) {
	case *Name:
		kind = p.scope.classify(e.Text)
	case *Member:
	default:
		return false
	}
	switch {
	case kind == NameGenericFunc || kind == NameGenericType:
		return true
	case p.context.inAngles:
		return kind != NameValue
	}
	follow := p.after(p.index)
	switch p.kindAt(follow) {
	case EOF:
		return false
	case LParen:
		return p.kindAt(follow+1) == RParen || kind != NameValue && !p.readsAsComparisons(x, follow-1)
	case ColonColon:
		return kind != NameValue
	}
	return !p.startsOperand(follow)
}

// readsAsComparisons settles `a.b < ... > (`, which parses both ways, by what lies between the
// current '<' and tokens[end]. The meaning of a member is not known until its base has a type.
func (p *parser) readsAsComparisons(x Expr, end int) bool {
	member, _ := x.(*Member)
	isComponent := member != nil && len(member.Name.Text) == 1 && 'w' <= member.Name.Text[0] && member.Name.Text[0] <= 'z'
	for i := p.index + 1; i < end; i++ {
		switch t := p.tokens[i]; t.Kind {
		case AmpAmp, PipePipe, Question:
			return true
		case Comma:
			if isComponent {
				return true
			}
		case Identifier:
			if before := p.tokens[i-1].Kind; before != Dot && before != ColonColon && p.scope.find(t.Text).mutable {
				return true
			}
		case LParen, LBracket, LBrace, Less:
			i = max(i, int(p.partners[i]), -int(p.partners[i]))
		}
	}
	return false
}

// isCast decides whether `(x)`, just parsed, casts what follows.
func (p *parser) isCast(x Expr) bool {
	if !p.at(LBrace) && !p.startsOperand(p.index) {
		return false
	}
	kind := p.rootKind(x)
	if _, isMember := x.(*Member); isMember && kind != NameValue && p.scope.outer != nil {
		if p.scope.outer.IsType(x) {
			return true
		} else if p.at(LParen) {
			return false // if it is a local type after all, calling it is the same cast
		}
	}
	switch p.tok.Kind {
	case LParen:
		return kind != NameValue && kind != NameGenericFunc
	case PlusPlus, MinusMinus:
		return kind.isType() && p.startsOperand(p.index+1)
	case LBrace, Plus, Minus, Star, Amp, ColonColon:
		return kind.isType() && !endsInMember(x)
	}
	_, isName := x.(*Name) // the checker can say better why a name is no type
	return isName || kind != NameValue
}

// endsInMember reports `T.a` and `T.a[i]`, which are more often values than types.
func endsInMember(x Expr) bool {
	for {
		index, ok := x.(*Index)
		if !ok {
			_, ok = x.(*Member)
			return ok
		}
		x = index.X
	}
}

// starEndsType decides whether the current '*', which follows x, makes a pointer type.
func (p *parser) starEndsType(x Expr) bool {
	if _, isPointer := x.(*PointerType); isPointer {
		return true
	}
	switch i := p.afterStars(p.index); p.kindAt(i) {
	case RParen, Comma, Greater, Shr, LBracket:
		return !p.startsLambda(i) && p.rootKind(x) != NameValue
	}
	return false
}

func (p *parser) afterStars(i int) int {
	for p.kindAt(i) == Star {
		i++
	}
	return i
}

// startsTraditionalDecl decides whether the statement at tokens[i] has the form `Type declarator`.
func (p *parser) startsTraditionalDecl(i int) bool {
	if p.kindAt(i) == ColonColon {
		i++
	}
	if p.kindAt(i) != Identifier {
		return false
	}
	root := func() NameKind { return p.scope.classify(p.tokens[i].Text) }
	couldBeOperators := false
	for j := i + 1; ; {
		switch p.kindAt(j) {
		case Identifier:
			return p.isNameAt(j) && (!couldBeOperators || root() != NameValue && p.followsDeclaredName(j+1))
		case Dot, ColonColon:
			j += 2
		case LBracket:
			j = p.after(j)
		case Less:
			if p.partners[j] <= 0 {
				return j == i+1 && root() == NameGenericType
			}
			j, couldBeOperators = p.after(j), true
		case Star:
			j, couldBeOperators = j+1, true
		case Amp:
			if !root().isType() || p.kindAt(j+1) != Identifier {
				return false
			}
			j += 2
		case LParen: // int (*p)[3];
			next := p.kindAt(p.after(j))
			return j == i+1 && (next == Assign || next == LBracket && p.kindAt(j+1) == Star) && root().isType()
		default:
			return false
		}
	}
}

// followsDeclaredName tells `T* p = ...` from `a * b + ...` by tokens[i].
func (p *parser) followsDeclaredName(i int) bool {
	switch kind := p.kindAt(i); kind {
	case Assign, Comma:
		return true
	default:
		return kind.Precedence() == PrecNone && kind != Dot
	}
}
