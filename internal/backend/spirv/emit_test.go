package spirv_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/backend/spirv"
	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
)

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := ir.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func emit(t *testing.T, m *ir.Module, options shader.Options) []uint32 {
	t.Helper()
	var sink diag.Sink
	words := spirv.Emit(m, &source.Set{}, &options, &sink)
	if words == nil {
		t.Fatal(sink.Diagnostics()[0].Message)
	}
	return words
}

func bytesOf(words []uint32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, words)
	return data
}

// validate uses the oldest Vulkan that takes the module's version.
func validate(t *testing.T, words []uint32) {
	t.Helper()
	env := [...]string{"1.0", "1.1", "1.1", "1.1", "1.1spv1.4", "1.2", "1.3"}[words[1]>>8&0xFF]
	if _, err := device.Tool("spirv-val", bytesOf(words), "--target-env", "vulkan"+env); err != nil {
		t.Errorf("%v\n%s", err, spv.Disassemble(words))
	}
}

func eachModule(t *testing.T, test func(t *testing.T, path string, m *ir.Module)) {
	paths, _ := filepath.Glob("testdata/*.ir")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, parse(t, string(text)))
		})
	}
}

func TestText(t *testing.T) {
	eachModule(t, func(t *testing.T, path string, m *ir.Module) {
		golden.File(t, strings.TrimSuffix(path, ".ir")+".spvasm", string(spv.Disassemble(emit(t, m, shader.Options{}))))
	})
}

func TestValidInEveryDialect(t *testing.T) {
	eachModule(t, func(t *testing.T, _ string, m *ir.Module) {
		for v := spv.V1_0; v <= spv.V1_6; v++ {
			options := shader.Options{Target: shader.SPIRV, Profile: fmt.Sprintf("spirv_1_%d", v), Debug: int(v) % 3}
			validate(t, emit(t, m, options))
			options.Capabilities, options.Obfuscate = []string{"vk_mem_model"}, true
			validate(t, emit(t, m, options))
		}
	})
}

func TestTextAssemblesToTheSameModule(t *testing.T) {
	eachModule(t, func(t *testing.T, _ string, m *ir.Module) {
		words := emit(t, m, shader.Options{Debug: 2})
		data, err := device.Tool("spirv-as", spv.Disassemble(words), "--target-env", "spv1.5", "-o", "-")
		if err != nil {
			t.Fatal(err)
		}
		again := make([]uint32, len(data)/4)
		if _, err := binary.Decode(data, binary.LittleEndian, again); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(renumbered(words), renumbered(again)) {
			t.Errorf("the text assembles to\n%s", spv.Disassemble(again))
		}
	})
}

// renumbered returns a module's instructions with the ids in order of first mention.
func renumbered(module []uint32) []uint32 {
	words := slices.Clone(module[spv.HeaderWords:])
	numbers := map[uint32]uint32{}
	for inst := range spv.Instructions(words) {
		if inst.Op() == spv.OpSwitch {
			clear(inst[1:]) // whose operands only the selector's type tells apart
			continue
		}
		for kind, operand := range inst.Operands(inst.Op().Entry()) {
			if kind.Category() == spv.IDs {
				if numbers[operand[0]] == 0 {
					numbers[operand[0]] = uint32(len(numbers) + 1)
				}
				operand[0] = numbers[operand[0]]
			}
		}
	}
	return words
}

func TestLimits(t *testing.T) {
	list := func(n int, format string) string {
		items := make([]string, n)
		for i := range items {
			items[i] = fmt.Sprintf(format, i)
		}
		return strings.Join(items, ", ")
	}
	const entry = "entrypoint \"main\" compute @main modes(17 1 1 1)\n"
	for want, text := range map[string]string{
		"256 parameters":            "func @main(" + list(256, "%%%d: int") + ") legal {\nreturn\n}",
		"16384 members in a struct": "struct $S { " + list(16384, "f%d: int") + " }\nfunc @main() legal {\n%0: *$S = var\nreturn\n}",
		"words in one instruction": "global @g: [70000]int readonly = {" + list(70000, "%d") +
			"}\nfunc @main() legal {\n%0: *[70000]int = global @g\n%1: [70000]int = load %0\nreturn\n}",
	} {
		var sink diag.Sink
		words := spirv.Emit(parse(t, entry+text+"\n"), &source.Set{}, &shader.Options{}, &sink)
		if got := sink.Diagnostics(); words != nil || len(got) != 1 || got[0].Code != diag.SpirvLimit || !strings.Contains(got[0].Message, want) {
			t.Errorf("want an error about %s, got %v", want, got)
		}
	}
}
