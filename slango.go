// Package slango compiles shaders and programs written in Slang, and runs programs natively or in an interpreter.
//
// A [Request] does what slangc does: it gives SPIR-V or CPU kernels, and their [Reflection].
// [Check] reports a program's errors. [Compile] gives a [Program], which can be printed as C, built
// into an executable, run or interpreted. Failures are of type [*Error], and hold typed diagnostics.
// A [Job] compiles and then builds or runs, and skips the compiling when nothing has changed.
//
// Everything here is safe for concurrent use. Compilations share no state but the build cache, and a [Session] if they are given one.
package slango

// Version is the release of slango.
const Version = "0.1.0"

// Compile compiles the file at path and all that it imports. It needs no main until it is built or run.
func Compile(path string, options Options) (*Program, error) {
	return newCompilation(options).compileProgram(path)
}

// Check reports the errors and warnings that [Compile] would. It runs no optimizer, unless to dump the IR.
func Check(path string, options Options) Report {
	if options.DumpIR == nil {
		options.Optimize = O0
	}
	c := newCompilation(options)
	c.purpose = checkingProgram
	c.compile(path)
	return c.report()
}
