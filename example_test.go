package slango_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/slango-lang/slango"
)

func Example() {
	files := fstest.MapFS{
		"greeting.slang": {Data: []byte(`public void greet() { printf("hello, %s\n", WHO); }`)},
		"main.slang": {Data: []byte(`
			import greeting;
			int main() {
				defer printf("goodbye\n");
				greet();
				return 3;
			}`)},
	}
	program, err := slango.Compile("main.slang", slango.Options{FS: files, Defines: map[string]string{"WHO": `"world"`}})
	if err != nil {
		log.Fatal(err)
	}
	exitCode, err := program.Run(context.Background(), slango.Process{Stdout: os.Stdout})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("exit code", exitCode)
	// Output:
	// hello, world
	// goodbye
	// exit code 3
}

func ExampleSession() {
	files := fstest.MapFS{
		"color.slang": {Data: []byte(`public float4 gray(float level) { return float4(level.xxx, 1); }`)},
		"dark.slang":  {Data: []byte(`import color; [shader("fragment")] float4 main() : SV_Target { return gray(0.1); }`)},
		"light.slang": {Data: []byte(`import color; [shader("fragment")] float4 main() : SV_Target { return gray(0.9); }`)},
	}
	options := slango.Options{FS: files, Session: new(slango.Session)}
	var group sync.WaitGroup
	for _, path := range []string{"dark.slang", "light.slang"} {
		group.Go(func() {
			output, err := slango.Request{Paths: []string{path}, Format: slango.SPIRV, Options: options}.Compile(context.Background())
			if err != nil {
				log.Fatal(err)
			}
			fmt.Println(output.Inputs)
		})
	}
	group.Wait()
	// Unordered output:
	// [dark.slang color.slang]
	// [light.slang color.slang]
}

func ExampleProgram_Header() {
	files := fstest.MapFS{"count.slang": {Data: []byte(`export __extern_cpp void bump(inout int count, NativeString why) { count++; }`)}}
	library, err := slango.Compile("count.slang", slango.Options{FS: files, Product: slango.SharedLibrary})
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(library.Header())) {
		if strings.Contains(line, "bump") {
			fmt.Print(line)
		}
	}
	// Output: void bump(int32_t *count, const char *why);
}

func ExampleCheck() {
	files := fstest.MapFS{"main.slang": {Data: []byte("int twice(int count) { return 2 * cuont; }")}}
	for _, d := range slango.Check("main.slang", slango.Options{FS: files}).Diagnostics {
		fmt.Printf("%s %d at line %d, column %d; %s\n", d.Severity, d.Code, d.Position.Line, d.Position.Column, d.Help)
	}
	// Output:
	// error 30015 at line 1, column 35; did you mean 'count'?
}

func ExampleProgram_Interpret() {
	files := fstest.MapFS{"main.slang": {Data: []byte(`
		int main(int argc, NativeString* argv) {
			printf("%s\n", argv[1]);
			return 0;
		}`)}}
	program, err := slango.Compile("main.slang", slango.Options{FS: files})
	if err != nil {
		log.Fatal(err)
	}
	process := slango.Process{Args: []string{"no C compiler needed"}, Stdout: os.Stdout}
	if _, err := program.Interpret(context.Background(), process); err != nil {
		log.Fatal(err)
	}
	// Output: no C compiler needed
}
