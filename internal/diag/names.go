package diag

import (
	"strconv"
	"strings"
)

// ParseCode reads a warning as a flag names it: "30081", "E30081", or slangc's name for it in
// any of the styles "keyword-used-as-name", "keywordUsedAsName" and "keyword_used_as_name".
func ParseCode(text string) (Code, bool) {
	if n, err := strconv.ParseUint(strings.TrimPrefix(text, "E"), 10, 31); err == nil {
		return Code(n), true
	}
	want := foldName(text)
	for _, w := range warningNames {
		if foldName(w.name) == want {
			return w.code, true
		}
	}
	return 0, false
}

func foldName(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, "-", ""), "_", ""))
}

// warningNames includes warnings that slango never gives, so that existing build scripts work.
var warningNames = [...]struct {
	code Code
	name string
}{
	{18, "separate-debug-info-unsupported-for-target"},
	{21, "debug-info-include-source-unsupported-for-target"},
	{30, "same-stage-specified-more-than-once"},
	{32, "explicit-stage-doesnt-match-implied-stage"},
	{40, "same-profile-specified-more-than-once"},
	{10002, "octal-literal"},
	{15204, "directive-expects-expression"},
	{15205, "undefined-identifier-in-preprocessor-expression"},
	{15400, "macro-redefinition"},
	{15401, "macro-not-defined"},
	{15404, "builtin-macro-redefinition"},
	{15500, "expected-token-in-macro-arguments"},
	{15503, "invalid-token-paste-result"},
	{15601, "unknown-pragma-directive-ignored"},
	{15602, "pragma-once-ignored"},
	{15611, "pragma-warning-pop-empty"},
	{15612, "pragma-warning-push-not-popped"},
	{15613, "pragma-warning-unknown-specifier"},
	{15614, "pragma-warning-suppress-cannot-identify-next-line"},
	{15615, "pragma-warning-cannot-insert-here"},
	{15901, "user-defined-warning"},
	{20101, "unintended-empty-statement"},
	{20103, "keyword-used-as-name"},
	{29106, "spirv-instruction-with-too-many-operands"},
	{29116, "spirv-layout-sensitive-type-in-asm"},
	{30051, "potentially-aliased-out-parameter"},
	{30056, "use-of-non-short-circuiting-operator"},
	{30058, "dangling-equality-expr"},
	{30068, "mutating-method-on-function-input-parameter-warning"},
	{30081, "unrecommended-implicit-conversion"},
	{30082, "implicit-conversion-to-double"},
	{30087, "deprecated-struct-cast-from-zero"},
	{30123, "cannot-synthesize-dadd-dzero-for-custom-differential"},
	{30131, "func-extension-requires-experimental-feature"},
	{30132, "apply-for-bwd-requires-experimental-feature"},
	{30407, "failed-equality-constraint-canonical-order"},
	{30504, "primary-module-file-must-start-with-module-decl"},
	{30506, "module-implementation-has-file-extension"},
	{30507, "for-loop-side-effect-changing-different-var"},
	{30508, "for-loop-predicate-checking-different-var"},
	{30511, "for-loop-changing-iteration-variable-in-oppsoite-direction"},
	{30512, "for-loop-not-modifying-iteration-variable"},
	{30514, "loop-runs-for-zero-iterations"},
	{30515, "generic-param-shadows-outer-generic"},
	{30519, "for-loop-terminates-in-fewer-iterations-than-max-iters"},
	{30521, "interface-default-initializer"},
	{30816, "inheritance-unstable"},
	{30856, "generic-param-in-extension-not-referenced-by-target-type"},
	{31000, "unknown-attribute-name"},
	{31010, "link-time-constant-array-size"},
	{31104, "explicit-uniform-location"},
	{31105, "image-format-unsupported-by-backend"},
	{31106, "special-type-leaks-from-parameter-group"},
	{31107, "special-type-member-leaks-from-parameter-group"},
	{31159, "no-derivative-on-non-differentiable-this-type"},
	{31200, "deprecated-usage"},
	{31204, "deprecated-bracket-attributes-placement"},
	{31227, "constexpr-unsupported"},
	{31228, "constexpr-on-callable-ignored"},
	{31231, "deprecated-modifier-usage"},
	{32006, "enum-case-implicit-tag-value-overflow"},
	{36112, "entry-point-and-profile-are-incompatible"},
	{36113, "using-internal-capability-name"},
	{38006, "specified-stage-doesnt-match-attribute"},
	{38010, "unhandled-mod-on-entry-point-parameter"},
	{38032, "use-of-no-diff-on-differentiable-func"},
	{38040, "non-uniform-entry-point-parameter-treated-as-uniform"},
	{38052, "vertex-shader-missing-sv-position"},
	{38109, "non-copyable-type-cannot-conform-to-interface"},
	{39001, "parameter-bindings-overlap"},
	{39001, "overlapping-bindings"},
	{39012, "requested-bindless-space-index-unavailable"},
	{39013, "register-modifier-but-no-vulkan-layout"},
	{39019, "global-uniform-not-expected"},
	{39022, "vk-index-without-vk-location"},
	{39029, "register-modifier-but-no-vk-binding-nor-shift"},
	{39071, "binding-attribute-ignored-on-uniform"},
	{40004, "integer-literal-too-large"},
	{40005, "integer-literal-truncated"},
	{40009, "float-literal-unrepresentable"},
	{40010, "float-literal-too-small"},
	{40016, "integer-constant-overflow"},
	{40019, "float-hex-literal-precision-lost"},
	{40100, "main-entry-point-renamed"},
	{41000, "unreachable-code"},
	{41010, "missing-return"},
	{41012, "profile-implicitly-upgraded"},
	{41015, "using-uninitialized-out"},
	{41016, "using-uninitialized-variable"},
	{41017, "using-uninitialized-global-variable"},
	{41018, "returning-with-uninitialized-out"},
	{41020, "constructor-uninitialized-field"},
	{41021, "field-not-default-initialized"},
	{41024, "comma-operator-used-in-expression"},
	{41026, "switch-fallthrough-restructured"},
	{41030, "operator-shift-left-overflow"},
	{41033, "using-uninitialized-value"},
	{41034, "operator-shift-on-narrow-type"},
	{41035, "possibly-using-uninitialized-variable"},
	{41036, "possibly-using-uninitialized-value"},
	{41201, "expect-dynamic-uniform-argument"},
	{41203, "expect-dynamic-uniform-value"},
	{42050, "potential-issues-with-prefer-recompute-on-side-effect-method"},
	{45102, "coverage-target-not-supported"},
	{45107, "coverage-reserved-space-ignored"},
	{45115, "coverage-counter-width-capped-for-metal"},
	{50011, "spirv-version-not-supported"},
	{52001, "dxil-not-found"},
	{54001, "mesh-output-must-be-out"},
	{54004, "unnecessary-hlsl-mesh-output-modifier"},
	{56005, "precise-qualifier-unsupported-on-target"},
	{56107, "multisampled-subpass-input-not-supported-on-metal"},
	{57001, "spirv-opt-failed"},
	{90001, "ignored-documentation-on-overload-candidate"},
}
