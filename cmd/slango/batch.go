package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/diag"
)

// placeholder stands for an input's name in the outputs of --each.
const placeholder = "%"

// isBatch reports whether each file is compiled on its own.
func (in *invocation) isBatch() bool { return in.each || in.command == "check" }

// outputPaths returns the places where the command line's outputs are named. Unused ones are empty.
func (in *invocation) outputPaths() []*string {
	paths := []*string{&in.reflection, &in.dependencies}
	for i := range in.targets {
		paths = append(paths, &in.targets[i].output)
	}
	return paths
}

// split returns a command for each file of a batch, and otherwise this one alone.
func (in *invocation) split() []*invocation {
	if !in.isBatch() {
		return []*invocation{in}
	}
	var parts []*invocation
	if len(in.files) > 1 || in.watch {
		in.options.Session = &slango.Session{}
	}
	named := map[string]string{}
	for i, name := range batchNames(in.files) {
		if other, isTaken := named[name]; isTaken && filepath.Clean(other) == filepath.Clean(in.files[i]) {
			continue
		}
		part := *in
		part.files, part.targets = in.files[i:i+1:i+1], slices.Clone(in.targets)
		for _, path := range part.outputPaths() {
			if *path != "" && *path != standardStream && *path != os.DevNull && len(in.files) > 1 {
				in.checkPattern(*path, named[name], in.files[i])
			}
			*path = strings.ReplaceAll(*path, placeholder, name)
		}
		parts, named[name] = append(parts, &part), in.files[i]
	}
	return parts
}

func (in *invocation) checkPattern(pattern, namesake, file string) {
	if !strings.Contains(pattern, placeholder) {
		in.sink.Errorf(diag.DuplicateOutputPaths, nowhere, "with '--each', every file would be written to '%s'", pattern).
			Helpf("put %s where each file's name goes, as in '-o out/%[1]s.spv'", placeholder)
	} else if namesake != "" {
		in.sink.Errorf(diag.DuplicateOutputPaths, nowhere, "'%s' and '%s' would have the same output", namesake, file)
	}
}

// batchNames returns the path of each file from the directory that holds them all, without its extension.
func batchNames(files []string) []string {
	names := make([]string, len(files))
	var common string
	for i, file := range files {
		names[i], _ = filepath.Abs(strings.TrimSuffix(file, filepath.Ext(file))) // with no working directory, the file cannot be read either
		if i == 0 {
			common, _ = filepath.Split(names[0])
		}
		for !strings.HasPrefix(names[i], common) {
			common, _ = filepath.Split(common[:len(common)-1])
		}
	}
	for i := range names {
		names[i] = names[i][len(common):]
	}
	return names
}

// carryOutAll runs commands on all processors, and prints what they say in their order. It returns their exit codes.
func carryOutAll(ctx context.Context, parts []*invocation) []int {
	if len(parts) == 1 {
		return []int{parts[0].carryOut(ctx)}
	}
	defer runtime.KeepAlive(ballast())
	type transcript struct {
		stdout, stderr bytes.Buffer
		done           chan struct{}
	}
	transcripts, codes := make([]transcript, len(parts)), make([]int, len(parts))
	for i := range transcripts {
		transcripts[i].done = make(chan struct{})
	}
	var started, finished atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(parts)) {
		go func() {
			reserveStack(false)
			for i := started.Add(1) - 1; i < int64(len(parts)); i = started.Add(1) - 1 {
				part, t := *parts[i], &transcripts[i]
				part.stdout, part.stderr = &t.stdout, &t.stderr
				codes[i] = part.carryOut(ctx)
				finished.Add(1)
				close(t.done)
			}
		}()
	}
	bar := newProgress(len(parts))
	defer bar.erase()
	for i, part := range parts {
		t := &transcripts[i]
		if bar.await(t.done, &finished); t.stderr.Len()+t.stdout.Len() > 0 {
			bar.erase()
			_, _ = t.stderr.WriteTo(part.stderr) // there is nowhere else to say it
			if _, err := t.stdout.WriteTo(part.stdout); err != nil {
				codes[i] = part.fail(err)
			}
		}
	}
	return codes
}

// progress is a line on a terminal. It first shows after one tick, so a short batch has none.
type progress struct {
	total   int
	ticks   <-chan time.Time // nil off a terminal
	isShown bool
}

func newProgress(total int) *progress {
	p := &progress{total: total}
	if isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb" {
		p.ticks = time.Tick(200 * time.Millisecond)
	}
	return p
}

func (p *progress) await(done <-chan struct{}, finished *atomic.Int64) {
	for {
		select {
		case <-done:
			return
		case <-p.ticks:
			fmt.Fprintf(os.Stderr, "\r%d of %d files", finished.Load(), p.total)
			p.isShown = true
		}
	}
}

func (p *progress) erase() {
	if p.isShown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		p.isShown = false
	}
}
