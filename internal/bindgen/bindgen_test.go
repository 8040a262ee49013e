package bindgen_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/bindgen"
	"github.com/slango-lang/slango/internal/golden"
	"github.com/slango-lang/slango/internal/toolchain"
)

var more = flag.String("headers", "", "more to compare with the C compiler, as `HEADER[:PACKAGE],...`")

// library is a header, and its package if it has one.
type library struct{ header, pkg string }

func (l library) name() string { return strings.TrimSuffix(filepath.Base(l.header), ".h") }

func (l library) packages() []string { return strings.Fields(l.pkg) }

// request skips the test if the library is not installed.
func (l library) request(t *testing.T) bindgen.Request {
	t.Helper()
	cc, err := toolchain.Find("")
	if err != nil {
		t.Skip(err)
	}
	found, err := toolchain.FindPackages(t.Context(), l.packages())
	if err != nil {
		t.Skip(err)
	}
	return bindgen.Request{Headers: []string{l.header}, Compiler: cc, Flags: found.Compile}
}

func (l library) bind(t *testing.T) string {
	t.Helper()
	l.request(t)
	bindings, err := slango.Bind(t.Context(), []string{l.header}, slango.BindOptions{Packages: l.packages()})
	if err != nil {
		t.Fatal(err)
	}
	for _, o := range bindings.Omitted {
		if strings.Contains(o.Reason, "does not compile") || strings.Contains(o.Reason, "not understood") {
			t.Errorf("%s: %s", o.Name, o.Reason)
		}
	}
	return string(bindings.Source)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// runSlang runs a program that imports the bindings of some libraries.
func runSlang(t *testing.T, program string, build slango.BuildOptions, libraries ...library) string {
	t.Helper()
	dir := t.TempDir()
	for _, l := range libraries {
		write(t, filepath.Join(dir, l.name()+".slang"), l.bind(t))
	}
	build.CacheDir = dir
	job := slango.Job{Path: write(t, filepath.Join(dir, "twin-main.slang"), program), Options: slango.Options{Optimize: slango.O0, Build: build}}
	var output bytes.Buffer
	if code, err := job.Run(t.Context(), slango.Process{Stdout: &output, Stderr: &output}); code != 0 || err != nil {
		t.Fatalf("exit code %d: %v\n%s", code, err, &output)
	}
	return output.String()
}

func runC(t *testing.T, args ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	command := append(strings.Fields(os.Getenv("CC")), "cc")
	if log, err := exec.CommandContext(t.Context(), command[0], slices.Concat([]string{"-w", "-o", program}, args)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	output, err := exec.CommandContext(t.Context(), program).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestGolden(t *testing.T) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("the recorded types are those of Linux on x86-64")
	}
	for _, name := range []string{"records", "constants", "code"} {
		t.Run(name, func(t *testing.T) {
			golden.File(t, "testdata/"+name+".golden", library{header: "testdata/" + name + ".h"}.bind(t))
		})
	}
}

const twinPrototypes = `
EXTERN void* twin_room();
EXTERN void twin_clear(LONG size);
EXTERN LONG twin_offset(ADDRESS field);
EXTERN void twin_number(TEXT label, LONG value);
EXTERN void twin_text(TEXT label, TEXT value);
EXTERN void twin_real(TEXT label, double value);
EXTERN void twin_bytes(TEXT label, ADDRESS start, LONG size);
`

// TestAgainstC compares each size, alignment, offset, bit field and constant, as a Slang program sees it, with the C compiler's.
func TestAgainstC(t *testing.T) {
	libraries := []library{
		{header: "testdata/records.h"}, {header: "testdata/constants.h"}, {header: "stdio.h"}, {"zlib.h", "zlib"}, {"png.h", "libpng"},
		{"SDL.h", "sdl2"}, {"vulkan/vulkan.h", "vulkan"},
	}
	for name := range strings.FieldsFuncSeq(*more, func(r rune) bool { return r == ',' }) {
		header, pkg, _ := strings.Cut(name, ":")
		libraries = append(libraries, library{header, pkg})
	}
	for _, l := range libraries {
		t.Run(l.name(), func(t *testing.T) {
			t.Parallel()
			compareWithC(t, l)
		})
	}
}

func compareWithC(t *testing.T, l library) {
	t.Helper()
	request := l.request(t)
	statements, bodies, err := bindgen.Twins(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	inC := strings.NewReplacer("EXTERN", "extern", "LONG", "long long", "ADDRESS", "const void*", "TEXT", "const char*").Replace(twinPrototypes)
	c := write(t, filepath.Join(t.TempDir(), "main.c"), fmt.Sprintf("#include <%s>\n%s#undef main\nint main(void) {\n%s}\n", l.header, inC, statements))
	want := runC(t, append(request.Flags, "-I.", c, "testdata/twin.c")...)

	var program, calls strings.Builder
	program.WriteString(strings.NewReplacer("EXTERN", "__extern_cpp", "LONG", "int64_t", "ADDRESS", "ConstPtr<void>", "TEXT", "NativeString").Replace(twinPrototypes))
	for i, body := range bodies {
		fmt.Fprintf(&program, "void twin%d() {\n%s}\n", i, body)
		fmt.Fprintf(&calls, "twin%d();\n", i)
	}
	fmt.Fprintf(&program, "import %q;\nvoid main() {\n%s}\n", l.name()+".slang", &calls)
	got := runSlang(t, program.String(), slango.BuildOptions{Files: []string{"testdata/twin.c"}}, l)
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("-C +Slang:\n%s", diff)
	}
	t.Logf("%d facts", strings.Count(want, "\n"))
}

func TestInlineFunctions(t *testing.T) {
	got := runSlang(t, read(t, "testdata/code_use.slang"), slango.BuildOptions{}, library{header: "testdata/code.h"})
	if want := runC(t, "testdata/code_use.c"); got != want {
		t.Errorf("Slang prints\n%s\nbut C prints\n%s", got, want)
	}
}

func TestCalls(t *testing.T) {
	got := runSlang(t, read(t, "testdata/libraries_use.slang"), slango.BuildOptions{Packages: []string{"zlib", "libpng"}},
		library{"zlib.h", "zlib"}, library{"png.h", "libpng"}, library{header: "stdio.h"})
	if want := "0 1 0 1\n1 1 1 2x1 255 3\n42\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestInlineFunctionsComeOnlyAsNeeded(t *testing.T) {
	header := write(t, filepath.Join(t.TempDir(), "lean.h"), `
static inline int __inner(int x) { return x + 1; }
static inline int __outer(int x) { return __inner(x); }
static inline int __unused(int x) { return x; }
#define NEXT(x) __outer(x)
`)
	if text := (library{header: header}).bind(t); !strings.Contains(text, "int __inner(") || strings.Contains(text, "__unused") {
		t.Error(text)
	}
}
