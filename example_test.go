package slango_test

import (
	"context"
	"fmt"
	"log"
	"os"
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
	exitCode, err := program.Run(context.Background(), slango.Process{Stdout: os.Stdout}, slango.BuildOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("exit code", exitCode)
	// Output:
	// hello, world
	// goodbye
	// exit code 3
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
