package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/randprog"
)

// commands times each way to use a CPU program. The random programs, which are dense with cleanups, are inputs that nothing is tuned to.
func (b *bench) commands(ctx context.Context) error {
	hundred, err := os.ReadFile(b.source("hundred.slang"))
	if err != nil {
		return err
	}
	b.row("program\tlines\tcheck\tto C\tGo API\trun --interpret\tfirst run\tcached run\texecutable")
	for _, p := range []struct{ name, text string }{{"hundred", string(hundred)}, {"random", randomPrograms(1)}, {"random", randomPrograms(50)}} {
		if err := b.commandsOn(ctx, p.name, p.text); err != nil {
			return err
		}
	}
	return nil
}

func randomPrograms(count int) string {
	const firstSeed = 1 << 40 // far from those of the tests
	programs := make([]randprog.Program, count)
	for i := range programs {
		programs[i] = randprog.Generate(firstSeed + uint64(i))
	}
	return randprog.Source(programs...)
}

func (b *bench) commandsOn(ctx context.Context, name, text string) error {
	path, built := filepath.Join(b.dir, "commands.slang"), b.executable("commands")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return err
	}
	compiles, err := race(ctx, 7, command{b.slango, "check", path}, command{b.slango, path, "-target", "c", "-o", built + ".c"})
	if err != nil {
		return err
	}
	start := time.Now()
	program, err := slango.Compile(path, slango.Options{})
	if err != nil {
		return err
	}
	program.C()
	inProcess := time.Since(start)

	run := command{b.slango, "run", path}
	first, err := run.run(ctx)
	if err != nil {
		return err
	}
	if _, err := (command{b.slango, "build", path, "-o", built}).run(ctx); err != nil {
		return err
	}
	runs, err := race(ctx, 11, command{b.slango, "run", "--interpret", path}, run, command{built})
	if err != nil {
		return err
	}
	b.row("%s\t%d\t%.1f ms\t%.1f ms\t%.1f ms\t%.1f ms\t%.0f ms\t%.1f ms\t%.1f ms", name, strings.Count(text, "\n"), compiles[0].milliseconds(), compiles[1].milliseconds(),
		inProcess.Seconds()*1000, runs[0].milliseconds(), first.milliseconds(), runs[1].milliseconds(), runs[2].milliseconds())
	return nil
}
