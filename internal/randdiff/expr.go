package randdiff

import (
	"fmt"
	"strings"
)

const maxExprDepth = 2

// The formulas, in which each @ is another number. None is much larger than its largest operand, or has a pole.
var (
	arithmetic = []string{"((@ + @) * 0.5)", "((@ - @) * 0.5)", "(@ * sin(@))", "(@ / (1.5 + cos(@)) * 0.5)", "tanh(@ * @)", "(-@)"}
	library    = []string{
		"sqrt(abs(@) + 0.5)", "exp(sin(@))", "log(2.0 + cos(@))", "pow(1.5 + sin(@), cos(@))", "atan2(@, 2.0 + sin(@))", "soften(@)",
		"min(@, @)", "max(@, @)", "clamp(@, -0.5, 0.75)", "lerp(@, @, saturate(@))", "smoothstep(-2.0, 2.0, @)", "asin(0.5 * sin(@))",
		"passOver(@, @)", "weighed(makeTuple(2, @))", "meanOf(double2(@, @))", "applyTwice(Wave(@), @)",
	}
)

// expr returns a number.
func (g *generator) expr() string { return g.exprWithin(maxExprDepth) }

func (g *generator) exprWithin(depth int) string {
	if depth == 0 || g.OneIn(4) {
		return g.leaf()
	}
	formula := pick(g, arithmetic...)
	switch g.Rand.IntN(12) {
	case 0, 1, 2:
		formula = pick(g, library...)
	case 3:
		formula = "(" + g.condition() + " ? @ : @)"
	case 4:
		formula = fmt.Sprintf(pick(g, "tanh(dot(%s, %s))", "(0.25 * distance(%s + 9.0, %s) - 3.0)"), g.value(vector), g.value(vector))
	case 5:
		formula = g.reading()
	}
	for strings.Contains(formula, "@") {
		formula = strings.Replace(formula, "@", g.exprWithin(depth-1), 1)
	}
	return formula
}

// reading returns a formula that looks into a value which has no places in it.
func (g *generator) reading() string {
	v, ok := g.find(pick(g, maybe, shape, shape, body, matrix, list, span), isAny)
	switch {
	case !ok:
		return "sizeOf(Disc(@), @)"
	case v.kind == maybe:
		return fmt.Sprintf("(%s.hasValue ? %[1]s.value : @)", v.name)
	case v.kind == list, v.kind == span:
		return "meanOf(" + v.name + ")"
	case v.kind == shape:
		return v.name + ".size(@)"
	case v.kind == matrix:
		return fmt.Sprintf(pick(g, "tanh(determinant(%s))", "tanh(mul(%s, double2(@, @)).y)"), v.name)
	}
	return v.name + ".heft"
}

func (g *generator) leaf() string {
	if place, ok := g.place(isAny); ok && !g.OneIn(10) {
		return place.name
	}
	return fmt.Sprintf("double(%.2f)", g.Rand.Float64()*2-1)
}

// place returns a number in a variable that passes a test.
func (g *generator) place(passes func(variable) bool) (variable, bool) {
	for range 8 {
		v, ok := g.find(pick(g, number, number, number, vector, array, body, list, list, span, window, matrix, long, crowd, table), passes)
		if !ok {
			continue
		}
		switch v.kind {
		case vector:
			v.name += pick(g, ".x", ".y", ".z", "["+g.index("3")+"]")
		case array:
			v.name += "[" + g.index("3") + "]"
		case body:
			v.name += pick(g, ".velocity.x", ".velocity.y")
		case long:
			v.name += "[" + g.index("20") + "]"
		case matrix:
			v.name += "[" + g.index("2") + "][" + g.index("2") + "]"
		case crowd:
			v.name += "[" + g.index("2") + "].mass"
		case table:
			v.name += "[" + g.index("2") + "][0]"
		case list, span, window:
			v.name += pick(g, "[0]", ".last", "["+g.index(v.name+".count")+"]", "["+g.index(v.name+".count")+"]")
		}
		return v, true
	}
	return variable{}, false
}

// index returns an integer below a count.
func (g *generator) index(count string) string {
	if i, ok := g.find(counter, isAny); ok && !g.OneIn(4) {
		return fmt.Sprintf(pick(g, "%s %% %s", "(%s + 1) %% %s"), i.name, count)
	}
	return fmt.Sprintf(pick(g, "%d %% %s", "(%d + roll(3)) %% %s"), g.Rand.IntN(3), count)
}

// condition never compares two variables, which might be equal but for rounding.
func (g *generator) condition() string {
	i, hasCounter := g.find(counter, isAny)
	switch g.Rand.IntN(4) {
	case 0:
		return "flip()"
	case 1:
		if hasCounter {
			return fmt.Sprintf(pick(g, "%s == %d", "%s > %d", "%s %% 2 == %d"), i.name, g.Rand.IntN(2))
		}
	}
	return fmt.Sprintf("decide(%s %s %.3f7)", g.leaf(), pick(g, "<", ">"), g.Rand.Float64()-0.5)
}

// value returns one of any kind.
func (g *generator) value(k kind) string {
	if k == number {
		return g.expr()
	}
	if v, ok := g.find(k, isAny); ok && !g.OneIn(3) {
		if k == vector {
			return fmt.Sprintf(pick(g, "%s", "%s.zxy", "sin(%s)", "normalize(2.0 + sin(%s))"), v.name)
		}
		return v.name
	}
	switch k {
	case vector:
		return fmt.Sprintf("double3(%s, %s, %s)", g.leaf(), g.leaf(), g.leaf())
	case array:
		return fmt.Sprintf("{ %s, %s, %s }", g.leaf(), g.expr(), g.leaf())
	case body:
		return fmt.Sprintf("Body(%s, double2(%s, %s), 2)", g.expr(), g.leaf(), g.leaf())
	case matrix:
		return fmt.Sprintf("double2x2(%s, %s, 0.5, %s)", g.leaf(), g.leaf(), g.leaf())
	case crowd:
		return fmt.Sprintf("{ %s, %s }", g.value(body), g.value(body))
	case maybe:
		return pick(g, "none", g.leaf(), g.leaf())
	case shape:
		return pick(g, "Disc("+g.leaf()+")", "Slab(double2("+g.leaf()+", "+g.leaf()+"))")
	case gauge:
		return "Gauge(" + g.expr() + ")"
	case bag:
		return fmt.Sprintf("{ %s, %s }", g.value(list), g.leaf())
	case table:
		return fmt.Sprintf("{ %s, %s }", g.value(list), g.value(list))
	}
	return fmt.Sprintf("{ %s, %s }", g.expr(), g.leaf())
}
