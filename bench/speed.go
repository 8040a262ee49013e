package main

import (
	"context"
	"os"

	"github.com/slango-lang/slango/internal/toolchain"
)

// twins names the programs that exist in both Slang and C.
var twins = [...]string{"raytracer", "hashtable", "parser", "calls"}

// check times checking a small program, for which slangc is given no target.
func (b *bench) check(ctx context.Context) error {
	file := b.source("hundred.slang")
	commands := []command{{b.slango, "check", file}}
	if b.slangc != "" {
		commands = append(commands, command{b.slangc, file})
	}
	medians, err := race(ctx, 21, commands...)
	if err != nil {
		return err
	}
	ours := medians[0]
	b.row("check 100 lines\ttime\tpeak memory")
	b.row("slango\t%.1f ms\t%.0f MB", ours.milliseconds(), ours.megabytes())
	if b.slangc != "" {
		theirs := medians[1]
		b.row("slangc\t%.1f ms\t%.0f MB", theirs.milliseconds(), theirs.megabytes())
		b.row("slangc / slango\t%.0fx\t%.0fx", theirs.milliseconds()/ours.milliseconds(), theirs.megabytes()/ours.megabytes())
	}
	return nil
}

// againstC times each program beside its twin.
func (b *bench) againstC(ctx context.Context) error {
	b.row("program at -O2\tSlang\tC\tSlang / C")
	for _, name := range twins {
		fromSlang, err := b.buildSlang(ctx, name)
		if err != nil {
			return err
		}
		fromC, err := b.buildC(ctx, name)
		if err != nil {
			return err
		}
		medians, err := race(ctx, 7, fromSlang, fromC)
		if err != nil {
			return err
		}
		slang, c := medians[0].milliseconds(), medians[1].milliseconds()
		b.row("%s\t%.0f ms\t%.0f ms\t%.2f", name, slang, c, slang/c)
	}
	return nil
}

func (b *bench) buildSlang(ctx context.Context, name string) (command, error) {
	output := b.executable(name)
	_, err := command{b.slango, "build", "-O2", b.source(name + ".slang"), "-o", output}.run(ctx)
	return command{output}, err
}

// buildC goes through slango's own toolchain, so that the compiler and its flags are the same.
func (b *bench) buildC(ctx context.Context, name string) (command, error) {
	text, err := os.ReadFile(b.source(name + ".c"))
	if err != nil {
		return nil, err
	}
	cc, err := toolchain.Find("")
	if err != nil {
		return nil, err
	}
	built, err := toolchain.OpenCache("").Build(ctx, cc, text, toolchain.Options{Optimize: 2, Link: []string{"-lm"}})
	if err != nil {
		return nil, err
	}
	defer built.Release()
	output := b.executable(name + "-c")
	return command{output}, built.CopyTo(output)
}
