package randkernel

import (
	"fmt"
	"strings"
)

// A valueType gives the ways to write its values. In a formula, $u is any expression of the type whose letter is u,
// &u a variable of it that may change, and # a small number.
type valueType struct {
	name string
	// digest turns the variable %[1]s into a uint.
	digest   string
	leaves   []string
	formulas []string
	// varying formulas differ between threads even if their operands do not.
	varying []string
	// costly formulas make much code, and so are seldom picked.
	costly []string
	// waves are for kernels whose threads see each other's lanes.
	waves []string
}

const declaredKinds = "uuuuuiifffblvsagd"

var valueTypes = map[byte]valueType{
	'u': {
		name: "uint", digest: "%[1]s", leaves: []string{"#u", "salt", "4294967290u"},
		formulas: []string{
			"($u + $u)", "($u - $u)", "($u * $u)", "($u ^ $u)", "($u & $u)", "($u << $u)", "($u >> $u)", "($u / (#u + 1))", "($u % (#u + 2))",
			"divided($u, $u & 3)", "($b ? $u : $u)", "min($u, $u)", "max($u, $u)", "uint($i)", "uint($f)", "uint($l)", "uint($l >> 29)", "uint($b)",
			"countbits($u)", "firstbithigh($u)", "firstbitlow($u)", "reversebits($u)", "uint(uint8_t($u) * uint8_t($u))", "uint(uint16_t($u) >> uint16_t(3))",
			"wordAt($u)", "words[$u % count]", "primes[$u % 6]", "$v.y", "$v[$u % 3]", "$s.key", "$a[$u % 5]", "$a[2]",
			"$g[$u % 3][$u % 5]", "orNine(ifEven($u))", "asuint($f + 1)",
		},
		costly: []string{"$d.step($u)", "descend($u % 3, $u)", "sumOfList($u)", "digest(records[$u % count])"},
		varying: []string{
			"words[id]", "wordAt(id + #)", "wordAt(id - #)", "(id > 0 ? words[id - 1] : 0)", "wordAt(id * 2)", "wordAt(id * 4 + 1)", "words[count - 1 - id]",
			"words[id / 2]", "cells[3 * id + $u % 3]", "cells[3 * id + 1]", "totals[id]", "uint(records[id].mark)", "trace",
			"words[clamp(int(id) + # - 5, 0, int(count) - 1)]", "words[(id + #) % count]", "wordAt(id / (salt + 1) * 3 + id % (salt + 1))", "wordAt(# * 3 - id)",
			"uint(bytes[id])", "uint(bytes[count - 1 - id])", "(id % 33 > 1 ? sheet.rows[id / 33 % 3][id % 33 - 2] : 0)",
		},
		waves: []string{
			"WaveActiveSum($u)", "WavePrefixSum($u)", "WaveActiveMax($u)", "WaveActiveBitXor($u)", "WaveReadLaneFirst($u)", "WaveActiveBallot($b).x",
			"WavePrefixCountBits($b)", "WaveReadLaneAt($u, WaveActiveMax(WaveGetLaneIndex()))", "WaveGetLaneIndex()", "WaveMatch($u & 3).x",
		},
	},
	'i': {
		name: "int", digest: "uint(%[1]s)", leaves: []string{"int(#)", "int(-#)", "int(salt)"},
		formulas: []string{
			"int($u)", "($i - $i)", "($i * $i)", "($i >> $i)", "(-$i)", "abs($i)", "($i / (# + 1))", "($i % -7)", "divided($i, $i % 3)", "clamp($i, -9, $i & 31)",
			"int($f - 30)", "int($f * 1e9)", "int(int8_t($i))", "int(int16_t($i) + int16_t($i))", "int(int64_t($i) * $i >> 20)", "sign($i)",
		},
	},
	'f': {
		name: "float", digest: "uint(%[1]s)", leaves: []string{"float(#)", "float(salt & 31)"},
		formulas: []string{
			"float($u & 63)", "tame(float($i % 1000))", "tame($f * $f + $f)", "abs($f - $f)", "min($f, $f)", "max($f, $f)", "floor(sqrt($f))", "trunc($f / ($f + 1))",
			"round($f * 0.25)", "ceil($f * 0.125)", "($b ? $f : $f)", "fmod($f, 7.0)", "float(half($f))", "tame(float(double($u) * 0.5 > 99 ? 3 : 70))", "$s.weights.y",
			"tame(dot(float3($v & 7), float3($f, 1, 2)))", "tame(mul(float2x2($f, 1, 2, $f), $s.weights).x)",
		},
		costly:  []string{"tame(slopeOf(float($u & 3), $u))", "tame(fwd_diff(curve)(diffPair(float($u & 3), 1.0), $i & 3).d)", "floor(log2($f + 1.3))"},
		varying: []string{"records[id].place.y", "records[id].place[$u % 3]"},
	},
	'b': {
		name: "bool", digest: "uint(%[1]s)", leaves: []string{"(salt > 50)", "(salt % 3 == 0)"},
		formulas: []string{
			"($u < $u)", "($u % 3 == 0)", "(($u & 1) != 0)", "($i <= $i)", "($f > $f)", "($f == $f)", "($l > $l)", "($b && $b)", "($b || $b)", "(!$b)", "($b != $b)",
			"any($v > 9)", "all($v != $v)", "$s.isSet", "($d is Adder)",
		},
		varying: []string{"(id < #)", "(id % 2 == 0)", "(id == #)", "(id + # < count)", "(words[id] < 5)", "(id / 8 == 1)"},
		waves:   []string{"WaveIsFirstLane()", "WaveActiveAnyTrue($b)", "WaveActiveAllEqual($u)"},
	},
	'l': {
		name: "uint64_t", digest: "uint(%[1]s ^ %[1]s >> 32)", leaves: []string{"uint64_t(#)", "0xfedcba9876543210ull"},
		formulas: []string{"uint64_t($u)", "uint64_t($i)", "($l * $l)", "($l + $l)", "($l >> $u)", "($l / 10)", "($b ? $l : $l)", "min($l, $l)", "uint64_t(double($u) * 4096)"},
		varying:  []string{"records[id].wide"},
	},
	'v': {
		name: "uint3", digest: "%[1]s.x + 3 * %[1]s.y + 5 * %[1]s.z", leaves: []string{"uint3(#, salt, #)"},
		formulas: []string{"uint3($u, $u, $u)", "($v * $u)", "($v + $v.zxy)", "select($v > $v, $v, uint3(#))"},
		varying:  []string{"uint3(records[id].place)"},
	},
	's': {
		name: "Entry", digest: "%[1]s.key + uint(%[1]s.weights.x + 3 * %[1]s.weights.y) + uint(%[1]s.isSet)", leaves: []string{"Entry(#, float2(1, #), true)"},
		formulas: []string{"Entry($u, float2($f, $f), $b)", "($b ? $s : $s)"},
	},
	'a': {
		name: "Array<uint, 5>", digest: "%[1]s[0] + 3 * %[1]s[1] + 5 * %[1]s[2] + 7 * %[1]s[3] + 9 * %[1]s[4]", leaves: []string{"fiveOf(salt, #)"},
		formulas: []string{"fiveOf($u, $u)"},
	},
	'g': { // too large for selects
		name: "Array<Array<uint, 5>, 3>", digest: "%[1]s[0][1] + 3 * %[1]s[1][0] + 5 * %[1]s[2][4] + 7 * %[1]s[id %% 3][id %% 5]", leaves: []string{"gridOf(salt)"},
		formulas: []string{"gridOf($u)"},
	},
	'd': {name: "IStep", digest: "%[1]s.step(5000)", leaves: []string{"stepOf(salt)"}, formulas: []string{"stepOf($u)"}},
}

// fill expands a formula. It is empty if that wants a variable which is not there.
func (g *generator) fill(formula string, depth int) string {
	var text strings.Builder
	for i := 0; i < len(formula); i++ {
		c := formula[i]
		switch {
		case c == '#':
			fmt.Fprint(&text, g.Rand.IntN(12))
		case c == '$':
			i++
			text.WriteString(g.expr(formula[i], depth))
		case c == '&' && valueTypes[formula[i+1]].name != "":
			i++
			name := g.variable(formula[i], func(v variable) bool { return v.isMutable })
			if name == "" {
				return ""
			}
			text.WriteString(name)
		default:
			text.WriteByte(c)
		}
	}
	return text.String()
}

func (g *generator) expr(kind byte, depth int) string {
	t := valueTypes[kind]
	switch {
	case depth > 0 && !g.wantsUniform && g.hasWaves && len(t.waves) > 0 && g.OneIn(4):
		return g.fill(g.Pick(t.waves...), depth-1)
	case depth > 0 && !g.wantsUniform && len(t.varying) > 0 && g.OneIn(4):
		return g.fill(g.Pick(t.varying...), depth-1)
	case depth > 0 && len(t.costly) > 0 && g.OneIn(30):
		return g.fill(g.Pick(t.costly...), depth-1)
	case depth > 0 && (kind == 'b' || !g.OneIn(4)):
		return g.fill(g.Pick(t.formulas...), depth-1)
	}
	if name := g.variable(kind, func(v variable) bool { return v.isUniform || !g.wantsUniform }); name != "" && !g.OneIn(6) {
		return name
	}
	return g.fill(g.Pick(t.leaves...), 0)
}

// uniform expands a formula to what is the same in all threads of a group.
func (g *generator) uniform(formula string) string {
	g.wantsUniform = true
	defer func() { g.wantsUniform = false }()
	return g.fill(formula, 1)
}

func (g *generator) variable(kind byte, passes func(variable) bool) string {
	var names []string
	for _, v := range g.variables {
		if v.kind == kind && passes(v) {
			names = append(names, v.name)
		}
	}
	return g.Pick(names...)
}
