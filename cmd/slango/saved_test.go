package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// savedProject has each thing that the ends of lines or of files could matter to.
var savedProject = map[string]string{
	"main.slang": `#language slang 2026
// Grüße, café
import parts.scale;
import "parts/table.h";
#include "parts/macros.slangh"
RWStructuredBuffer<int> results;
[shader("compute")] [numthreads(WIDTH, 1, 1)]
void run(uint id : SV_DispatchThreadID) { results[id] = TWICE(scale(results[id])) + __LINE__ + ROWS + getStringHash(R"(two
lines)"); } // naïve
`,
	"parts/scale.slang":   "module scale; /* größer */\n__include \"more/factor.slang\";\npublic int scale(int x) { return x * factor; }\n",
	"parts/macros.slangh": "#ifndef WIDTH\n#define WIDTH 8 // ½\n#define TWICE(x) \\\n  ((x) * 2)\n#endif\n",
	"parts/table.h":       "#pragma once\n/* © */\n#define ROWS \\\n  5\n",

	"parts/more/factor.slang": "implementing scale;\nstatic const int factor = 3;\n",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	encode := func(e encoding.Encoding) func(string) string {
		return func(text string) string {
			encoded, _ := e.NewEncoder().String(text)
			return encoded
		}
	}
	crlf := strings.NewReplacer("\n", "\r\n").Replace
	utf16 := encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
	want := compileSaved(t, "plain", strings.Clone, true)
	for name, form := range map[string]struct {
		save     func(string) string
		isValidC bool
	}{
		"UTF-8 with a mark":  {encode(unicode.UTF8BOM), true},
		"UTF-16 and CRLF":    {func(text string) string { return utf16(crlf(text)) }, false},
		"big-endian UTF-16":  {encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)), false},
		"CRLF":               {crlf, true},
		"no final newline":   {func(text string) string { return strings.TrimSuffix(text, "\n") }, true},
		"Latin-1":            {encode(charmap.ISO8859_1), true},
		"backslashes":        {strings.NewReplacer("parts/m", `parts\m`, "parts/t", `parts\\t`, "more/", `more\\`).Replace, true},
		"Über 100% 'dé' $jà": {strings.Clone, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for target, code := range compileSaved(t, name, form.save, form.isValidC) {
				if !bytes.Equal(code, want[target]) {
					t.Errorf("the output for %s differs from that of the plain files", target)
				}
			}
		})
	}
}

// compileSaved saves the project in a folder of the given name, and returns the output of each target.
func compileSaved(t *testing.T, folder string, save func(string) string, headersToo bool) map[string][]byte {
	root := filepath.Join(t.TempDir(), folder)
	if err := os.MkdirAll(filepath.Join(root, "parts/more"), 0o700); err != nil {
		t.Fatal(err)
	}
	for path, text := range savedProject {
		if headersToo || !strings.HasSuffix(path, ".h") {
			text = save(text)
		}
		if err := os.WriteFile(filepath.Join(root, path), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	outputs := map[string][]byte{}
	// C names its source file, so there the path must be the same in each folder.
	for target, path := range map[string]string{"spirv": filepath.Join(root, "main.slang"), "c": "main.slang"} {
		cmd := exec.CommandContext(t.Context(), "slango", path, "-target", target, "-o", "out")
		cmd.Dir, cmd.Env = root, append(os.Environ(), "SLANGO_CACHE="+filepath.Join(root, "cache"))
		if messages, err := cmd.CombinedOutput(); err != nil || len(messages) > 0 {
			t.Fatalf("%v: %s", err, messages)
		}
		outputs[target], _ = os.ReadFile(filepath.Join(root, "out"))
	}
	return outputs
}
