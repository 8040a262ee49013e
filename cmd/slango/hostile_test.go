//go:build linux

package main

import (
	"bytes"
	goflag "flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/syntax"
)

var (
	slow     = goflag.Bool("slow", false, "include the hostile programs that take seconds")
	thorough = goflag.Bool("thorough", false, "give each hostile program to every command, even once one has refused it")
)

// A hostileCase is a template in testdata/hostile, whose README has the format.
type hostileCase struct {
	name, text string
	size       int
	tags       []string
}

func (c hostileCase) is(tag string) bool { return slices.Contains(c.tags, tag) }

type hostileCommand struct {
	name     string
	isShader bool
	args     string
	// usual marks those that are run without -thorough. Between them they reach every phase.
	usual bool
}

var hostileCommands = [...]hostileCommand{
	{"interpret", false, "run --interpret main.slang", true},
	{"check", false, "check main.slang", false},
	{"c", false, "main.slang -target c -o out", false},
	{"spirv", true, "main.slang -target spirv -o out -reflection-json out.json", true},
	{"kernel", true, "main.slang -target c -o out", true},
	{"library", true, "main.slang -target shader-sharedlib -o out", false},
}

// TestHostilePrograms runs the command, not the API, since a stack overflow or a lack of memory ends the process.
func TestHostilePrograms(t *testing.T) {
	t.Parallel()
	for _, c := range hostileCases(t) {
		t.Run(c.name, func(t *testing.T) {
			if c.is("slow") && !*slow {
				t.Skip("needs -slow")
			}
			t.Parallel()
			dir := t.TempDir()
			c.writeFiles(t, dir)
			for _, command := range hostileCommands {
				if !command.usual && !*thorough || command.isShader && c.is("program") || !command.isShader && c.is("shader") {
					continue
				}
				refused := false
				t.Run(command.name, func(t *testing.T) { refused = c.run(t, dir, command) })
				if refused && !*thorough || t.Failed() {
					break
				}
			}
		})
	}
}

var (
	crashReport = regexp.MustCompile(`(?m)^(panic|fatal error|goroutine \d+|runtime:)`)
	// A file that lacks a main or an entry point lacks it nowhere in particular.
	locatedError = regexp.MustCompile(`(?m)^error\[E\d+\]: (.*\n *--> .*:\d+:\d+|.*'main'|there is no entry point)`)
)

// run gives the case to one command, under the caps that every input must end within.
func (c hostileCase) run(t *testing.T, dir string, command hostileCommand) (refused bool) {
	writeFile(t, filepath.Join(dir, "main.slang"), c.mainFile(command.isShader))
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -t 20 && ulimit -v 4194304 && exec slango "+command.args)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &stdout, &stderr
	cmd.Env = append(os.Environ(), "SLANGO_CACHE="+filepath.Join(dir, "cache"))
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	state := cmd.ProcessState
	t.Logf("%v, %.2f s, %d MB: %.200q", state, (state.UserTime() + state.SystemTime()).Seconds(), state.SysUsage().(*syscall.Rusage).Maxrss>>10, &stderr)
	const trapped = 134
	switch refused = state.ExitCode() != 0; {
	case crashReport.Match(stderr.Bytes()) || !state.Exited():
		t.Fatalf("crashed: %.3000s", &stderr)
	case refused && !locatedError.Match(stderr.Bytes()) && (command.name != "interpret" || state.ExitCode() != trapped):
		t.Fatalf("no located error: %.1000s", &stderr)
	case refused && c.is("counts"), !refused && c.is("refused"):
		t.Fatalf("refused: %t, but the case is tagged %v: %.1000s", refused, c.tags, &stderr)
	case c.is("counts") && command.name == "interpret" && stdout.String() != fmt.Sprintln(1+c.size):
		t.Fatalf("printed %.100q, want %d", &stdout, 1+c.size)
	case !refused && command.name == "spirv" && *thorough && c.size <= deepEnough:
		code, _ := os.ReadFile(filepath.Join(dir, "out"))
		if err := device.Validate(code); err != nil {
			t.Fatalf("%.1000v", err)
		}
	}
	return refused
}

const (
	deepEnough = 256
	tooDeep    = syntax.MaxChain + 1
	farTooDeep = 100_000
)

func hostileCases(t *testing.T) (cases []hostileCase) {
	paths, _ := filepath.Glob("testdata/hostile/*.txt")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		kind := strings.TrimSuffix(filepath.Base(path), ".txt")
		for _, entry := range strings.Split("\n"+string(data), "\n=== ")[1:] {
			header, text, _ := strings.Cut(entry, "\n")
			name, tags, _ := strings.Cut(header, ":")
			c := hostileCase{name: kind + "/" + name, text: text, tags: strings.Fields(tags)}
			if len(c.tags) > 0 {
				c.size, _ = strconv.Atoi(c.tags[0])
			}
			if kind == "nesting" {
				shallow := slices.DeleteFunc(append(slices.Clone(c.tags), "counts"), func(tag string) bool { return tag == "slow" })
				cases = append(cases, hostileCase{c.name + " 256", text, deepEnough, shallow})
				if c.size = tooDeep; *slow {
					c.size = farTooDeep
				}
			}
			cases = append(cases, c)
		}
	}
	return cases
}

const (
	programStart = `void main(int argc, NativeString* argv) { printf("%d\n", work(argc)); }`
	shaderStart  = `RWStructuredBuffer<int> results;
[shader("compute")] [numthreads(16, 1, 1)] void run(uint id : SV_DispatchThreadID) { results[id] = work(results[id]); }`
)

func (c hostileCase) mainFile(isShader bool) string {
	text, _, _ := strings.Cut(c.text, "\n--- ")
	declarations, body, hasBody := strings.Cut("\n"+text, "\n---\n")
	if !hasBody {
		return expandTemplate(text, c.size)
	}
	start := programStart
	if isShader {
		start = shaderStart
	}
	return expandTemplate(declarations+"\nint work(int x)\n{\n"+body+"\nreturn x;\n}\n", c.size) + start
}

func (c hostileCase) writeFiles(t *testing.T, dir string) {
	for _, file := range strings.Split(c.text, "\n--- ")[1:] {
		name, text, _ := strings.Cut(file, "\n")
		first := c.size
		if strings.Contains(name, "$") {
			first = 1
		}
		for i := first; i <= c.size; i++ {
			writeFile(t, filepath.Join(dir, expandTemplate(name, i)), expandTemplate(text, i))
		}
	}
}

func writeFile(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// expandTemplate repeats what is between « and » for each number from 1 to n. $ is that number, or else n, and @ is one less.
func expandTemplate(template string, n int) string {
	var text []byte
	fill := func(part string, i int) {
		for _, b := range []byte(part) {
			switch b {
			case '$':
				text = strconv.AppendInt(text, int64(i), 10)
			case '@':
				text = strconv.AppendInt(text, int64(i-1), 10)
			default:
				text = append(text, b)
			}
		}
	}
	for template != "" {
		var once, repeated string
		once, template, _ = strings.Cut(template, "«")
		repeated, template, _ = strings.Cut(template, "»")
		fill(once, n)
		for i := 1; i <= n && repeated != ""; i++ {
			fill(repeated, i)
		}
	}
	return strings.ReplaceAll(string(text), "§", "$")
}
