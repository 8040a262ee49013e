package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// The costs that rank overloads are slangc's.
const (
	costLambdaToFunc             = 1
	costOneVectorToScalar        = 1
	costLiteralToNativeString    = 1
	costScalarToVector           = 2
	costScalarToMatrix           = 10
	costUnconstrainedParam       = 20
	costDereference              = 10
	costPointerToReadOnly        = 20
	costLiteralInRange           = 23
	costSizedToUnsized           = 30
	costLiteralToUnsigned        = 32
	costToInterface              = 50
	costLiteralToSigned          = 81
	costBoolToInt                = 120
	costPromotion                = 150
	costWrap                     = 150 // to Optional, from nullptr, to void*, enum to tag
	costFailedOptionalConstraint = 150
	costUnsignedToWiderSigned    = 200
	costSignedToUnsigned         = 250
	costUnsignedToSigned         = 300
	costIntegerToFloat           = 400
	costToBool                   = 400
	costIntegerToHalf            = 500
	costParameterPack            = 500
	costUserDefined              = 500
	costPlaceConversion          = 800
	costGeneral                  = 900
	costPromised                 = 1000 // by a constraint
	costExplicit                 = 90000

	// costDiscouraged is where an implicit conversion of numbers starts to draw a warning.
	costDiscouraged = 500
)

// conversion is a converted expression, or nothing. Finding one reports nothing and changes nothing.
type conversion struct {
	expr typed.Expr
	cost int
	// failure says more than that the types differ, where there is more to say.
	failure *failure
}

func (v conversion) ok() bool { return v.expr != nil }

func (v conversion) explain(x *operand, to *types.Type) *failure {
	if v.failure != nil {
		return v.failure
	}
	if x.mode == valueOperand {
		return fail(diag.TypeMismatch, x.at, "expected '%s', found '%s'", to, x.typ)
	}
	return fail(diag.TypeMismatch, x.at, "expected '%s', found %s", to, x.describe())
}

// convert applies an implicit conversion, and reports if there is none.
func (c *Checker) convert(x *operand, to *types.Type) *operand {
	if x = c.argument(x); x.isBad() || to.HasError() || anyBad(x.elems) {
		return c.bad(x.at)
	}
	to = c.canon(to)
	done := c.coerce(x, to, false)
	if !done.ok() {
		d := c.report(done.explain(x, to), x.at)
		if x.mode == valueOperand && c.coerce(x, to, true).ok() {
			d.Helpf("an explicit conversion exists: '%s(...)'", to)
		}
		return c.bad(x.at)
	}
	if done.expr == x.expr {
		return x
	}
	c.warnOfConversion(x, to, done.cost)
	return c.valueOf(done.expr)
}

func (c *Checker) warnOfConversion(x *operand, to *types.Type, cost int) {
	if cost < costDiscouraged || x.mode != valueOperand || c.file.module.isBuiltin {
		return
	}
	from, isNumber := c.numericOf(x.typ)
	target, toNumber := c.numericOf(to)
	// C's libraries have integers for truth values, such as VkBool32.
	if !isNumber || !toNumber || to == c.boolType() && from.class == integers && len(c.file.module.seenBindings) > 0 {
		return
	}
	if literal, ok := x.expr.(*typed.Literal); ok && target.elem.Kind == types.Scalar {
		if from.class == integers && target.class == integers && !fits(literal, target.elem.Scalar) {
			c.sink.Warnf(diag.IntegerConstantOverflow, x.at, "%d does not fit in '%s'", int64(literal.Bits), target.elem)
		}
		if from.class == integers || target.class == floats {
			return
		}
	}
	c.sink.Warnf(diag.UnrecommendedImplicitConversion, x.at, "implicit conversion from '%s' to '%s' can lose information", x.typ, to).
		Helpf("write '%s(...)' if that is meant", to)
}

// warnOfDouble reports a float that an argument widens, since a GPU computes far more slowly in double.
func (c *Checker) warnOfDouble(x *operand, to *types.Type, callee *candidate) {
	if _, isLiteral := x.expr.(*typed.Literal); !isLiteral && c.config.Target.Target == shader.SPIRV && (callee.entity == nil || callee.Kind == types.FuncDecl) &&
		x.typ == c.table.Scalar(scalar.Float) && to == c.table.Scalar(scalar.Double) && !c.file.module.isBuiltin {
		c.sink.Warnf(diag.ImplicitConversionToDouble, x.at, "this float becomes a double, which is slow on a GPU").
			Helpf("write 'double(...)' if that is meant")
	}
}

// coerce finds a conversion, implicit or for a cast.
func (c *Checker) coerce(x *operand, to *types.Type, explicit bool) conversion {
	done := c.coerceBuiltin(x, to, explicit)
	if done.ok() || x.mode != valueOperand {
		return done
	}
	if !explicit {
		return c.coerceByInitializer(x, to, done)
	}
	var made *operand
	if c.try(func() { made = c.construct(to, []*operand{x}, callSite{at: x.at}) }) != nil {
		return done
	}
	return conversion{expr: made.expr, cost: costExplicit}
}

// coerceByInitializer tries the target's __implicit_conversion initializers, and otherwise returns failed.
func (c *Checker) coerceByInitializer(x *operand, to *types.Type, failed conversion) conversion {
	if x.mode != valueOperand || isAbstract(to) || to.IsExistential() || to.IsPack() || x.typ.IsPack() {
		return failed
	}
	// The core converts nothing but its own types to a number, and overload resolution often asks.
	if to.Kind <= types.Matrix && x.typ.Kind <= types.Matrix {
		return failed
	}
	found := slices.DeleteFunc(c.lookupMember(to, "__init", allMembers), func(m member) bool { return !m.isImplicitConversion() })
	if len(found) == 0 {
		return failed
	}
	site, args := callSite{at: x.at, converting: true}, []*operand{x}
	tried := c.tryAll(&operand{members: found}, args, site)
	best := c.best(slices.DeleteFunc(tried, func(k *candidate) bool {
		return k.stage != applicable || k.slots[0].cost > costLiteralToSigned && !k.Is(types.Builtin)
	}))
	if len(best) != 1 {
		return failed
	}
	k := best[0]
	var made *operand
	if c.try(func() { made = c.finishCall(k, nil, args, site) }) != nil {
		return failed
	}
	return conversion{expr: made.expr, cost: k.slots[0].cost + c.smallConstant(k.entity, k.modifier("__implicit_conversion").Args, costUserDefined)}
}

// coerceBuiltin finds a conversion that involves no initializer, other than through a list. sortsOf and sortFor must allow for each.
func (c *Checker) coerceBuiltin(x *operand, to *types.Type, explicit bool) conversion {
	switch x.mode {
	case listOperand:
		return c.coerceList(x, to)
	case membersOperand:
		switch to.Kind {
		case types.Func:
			if done := c.functionValue(x, to); done.ok() || !explicit {
				return done
			}
			return c.functionAsAddress(x, to, explicit)
		case types.Pointer:
			return c.functionAsAddress(x, to, explicit)
		case types.Optional:
			return c.coerceToOptional(x, to, explicit)
		}
		return conversion{}
	}
	from := x.typ
	if from == to || from.HasError() || to.HasError() {
		return conversion{expr: x.expr}
	}
	if to == c.boolType() && isGenericEquality(x.expr) {
		return conversion{expr: c.wholeEquality(x.expr.(*typed.Binary)), cost: costToBool}
	}
	if done, isNumeric := c.coerceNumeric(x, to, explicit); isNumeric {
		return done
	}
	if done := c.coerceStructure(x, to, explicit); done.ok() || done.failure != nil && !isPointerLike(from) {
		return done
	}
	if done := c.coercePointer(x, to, explicit); done.ok() {
		return done
	}
	if done := c.coerceAsInC(x, to, explicit); done.ok() {
		return done
	}
	if isPointerLike(from) {
		if done := c.coerceBuiltin(c.pointee(x), to, explicit); done.ok() {
			return conversion{expr: done.expr, cost: done.cost + costDereference}
		}
	}
	if c.assumes(syntax.ConvertsImplicitly, to, from) || explicit && c.assumes(syntax.Converts, to, from) {
		return conversion{expr: &typed.Coerce{Node: node(to, x.at), X: x.expr}, cost: costPromised}
	}
	return conversion{}
}

func (c *Checker) coerceStructure(x *operand, to *types.Type, explicit bool) conversion {
	from := x.typ
	switch {
	case from.IsPack() || to.IsPack():
		if from.IsPack() && to.IsPack() && !from.IsFixedPack() && c.canon(c.subject(from)) == c.canon(c.subject(to)) &&
			c.table.Query(types.Count, from) == c.table.Query(types.Count, to) {
			return conversion{expr: x.expr}
		}
		// A pack may stand for its one element, as `return expand f(each x);` does.
		if from.IsPack() && !to.IsPack() && c.canon(c.subject(from)) == to {
			return conversion{expr: &typed.PackPart{Node: node(to, x.at), Op: types.Last, X: x.expr}, cost: costGeneral}
		}
	case to.Kind == types.Optional:
		return c.coerceToOptional(x, to, explicit)
	case to.IsExistential():
		if c.conformsTo(from, to) && from.Kind != types.Void {
			return conversion{expr: &typed.Erase{Node: node(to, x.at), X: x.expr}, cost: costToInterface}
		}
		return conversion{failure: fail(diag.TypeMismatch, x.at, "expected '%s', found '%s', which does not conform to it", to, from)}
	case to.Kind == types.Func:
		return c.lambdaAsFunction(x, to)
	case to.Kind == types.Array && from.Kind == types.Array && to.Elem() == from.Elem():
		if to.IsUnsized() {
			return conversion{expr: &typed.Convert{Node: node(to, x.at), X: x.expr}, cost: costSizedToUnsized}
		}
	case to.Kind == types.Tuple && from.Kind == types.Tuple:
		return c.coerceTuple(x, to)
	case to.Kind == types.Void && explicit:
		return conversion{expr: &typed.Sequence{Node: node(to, x.at), First: x.expr, Then: &typed.Default{Node: node(to, x.at)}}, cost: costExplicit}
	case to.Kind == types.Named && c.isDerivedFrom(from, to):
		return conversion{expr: c.upcast(x, to).expr, cost: costToInterface}
	}
	return conversion{}
}

func (c *Checker) coerceToOptional(x *operand, to *types.Type, explicit bool) conversion {
	isValue := x.mode == valueOperand
	if isValue && x.typ.Kind == types.None {
		return conversion{expr: &typed.Default{Node: node(to, x.at)}, cost: costWrap}
	}
	wrap := func(payload conversion) typed.Expr {
		return &typed.Make{Node: node(to, x.at), Parts: []typed.Expr{payload.expr}}
	}
	convert := func(y *operand) conversion {
		if explicit && to.Elem().Kind <= types.Matrix {
			return c.coerceBuiltin(y, to.Elem(), true)
		}
		return c.coerce(y, to.Elem(), false)
	}
	if isValue && x.typ.Kind == types.Optional {
		var cost int
		mapped := c.bind(x, func(source *operand) typed.Expr {
			payload := convert(c.partOf(source, &typed.Payload{Node: node(x.typ.Elem(), x.at), X: source.expr}))
			if cost = payload.cost + 1; !payload.ok() {
				return nil
			}
			hasValue := &typed.HasValue{Node: node(c.boolType(), x.at), X: source.expr}
			return &typed.Conditional{Node: node(to, x.at), Cond: hasValue, Then: wrap(payload), Else: &typed.Default{Node: node(to, x.at)}}
		})
		if mapped != nil || to.Elem().Kind == types.Optional {
			return conversion{expr: mapped, cost: cost}
		}
	}
	if payload := convert(x); payload.ok() {
		return conversion{expr: wrap(payload), cost: payload.cost + costWrap}
	}
	return conversion{}
}

// coerceTuple converts element by element.
func (c *Checker) coerceTuple(x *operand, to *types.Type) conversion {
	from, wanted := x.typ.Elem(), to.Elem()
	if !from.IsFixedPack() || !wanted.IsFixedPack() || len(from.Args) != len(wanted.Args) {
		return conversion{}
	}
	// Tuples of tuples can have far more elements than their text.
	if c.tupleElements == 0 {
		defer func() { c.tupleElements = 0 }()
	}
	if c.tupleElements += len(from.Args); c.tupleElements > types.MaxPackLength {
		diag.Abandon(x.at, "a tuple that is converted can have at most %d elements, with those of the tuples in it", types.MaxPackLength)
	}
	cost := 1
	made := c.bind(x, func(source *operand) typed.Expr {
		parts := make([]typed.Expr, len(from.Args))
		for i := range parts {
			part := c.coerce(c.swizzle(source, []int{i}, x.at), wanted.Args[i], false)
			if !part.ok() {
				return nil
			}
			parts[i], cost = part.expr, cost+part.cost
		}
		return &typed.Make{Node: node(to, x.at), Parts: parts}
	})
	return conversion{expr: made, cost: cost}
}

func (c *Checker) isDataPointer(t *types.Type) bool {
	return t.Kind == types.Pointer || c.isCoreType(t, "NativeString")
}

func (c *Checker) coercePointer(x *operand, to *types.Type, explicit bool) conversion {
	from := x.typ

	converted := func(cost int) conversion {
		if from.Kind == types.Pointer && to.Kind == types.Pointer && !isWritablePointer(to) {
			return conversion{expr: c.onlyForReading(x.expr, to), cost: cost}
		}
		return conversion{expr: &typed.Convert{Node: node(to, x.at), X: x.expr}, cost: cost}
	}
	switch {
	case from.Kind == types.NullPtr && (c.isDataPointer(to) || to.Kind == types.Func):
		return conversion{expr: &typed.Default{Node: node(to, x.at)}, cost: costWrap}
	case c.isCoreType(to, "NativeString") && c.literalText(x.expr) != nil:
		return conversion{expr: c.literalText(x.expr), cost: costLiteralToNativeString}
	case from.Kind == types.Pointer && to == c.boolType():
		return converted(costToBool)
	case from.Kind == types.Pointer && to.Kind == types.Pointer && slices.Equal(from.Args[2:], to.Args[2:]) && (isWritablePointer(from) || !isWritablePointer(to)) && from.Elem() == to.Elem():
		return converted(costPointerToReadOnly)
	case from.Kind == types.Pointer && to.Kind == types.Pointer && (isWritablePointer(from) || !isWritablePointer(to)) && to.Elem().Kind == types.Void:
		return converted(costWrap)
	case explicit && (c.isDataPointer(from) && (c.isDataPointer(to) || to.IsInteger()) || from.IsInteger() && c.isDataPointer(to)):
		return converted(costExplicit)
	}
	return conversion{}
}
