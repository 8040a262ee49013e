package main

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// pollInterval is how often the inputs are looked at. Looking at paths, unlike subscribing to files, also notices
// a save by renaming, a new directory, a link that leads elsewhere, and a change on a network's disk.
const pollInterval = 40 * time.Millisecond

// watched is a command, and what it last depended on.
type watched struct {
	*invocation
	lock sync.Mutex // a program that is being run is built meanwhile
	// inputs keep those that the latest run has not used unless it succeeds: it may have stopped short of the file that will mend it.
	inputs snapshot
	used   map[string]bool
	start  time.Time // of the latest run
}

func newWatched(part *invocation) *watched {
	w := &watched{invocation: part, inputs: snapshot{}}
	part.options.Observe = func(path string) {
		w.lock.Lock()
		defer w.lock.Unlock()
		w.used[path] = true
		if _, known := w.inputs[path]; !known {
			w.inputs[path] = w.stateAtStart(path)
		}
	}
	return w
}

// stateAtStart takes a file that was saved during the run for one that was not there, since the
// run hears of what the C compiler has read only afterwards.
func (w *watched) stateAtStart(path string) fs.FileInfo {
	info := stat(path)
	if info != nil && info.ModTime().After(w.start) && info.ModTime().Before(time.Now()) {
		return nil
	}
	return info
}

// stat returns nil if there is no file.
func stat(path string) fs.FileInfo {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	return info
}

func isSame(a, b fs.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode()
}

// snapshot is the state of some paths at one time.
type snapshot map[string]fs.FileInfo

// isStale adds the inputs to now, and reports whether one has changed.
func (w *watched) isStale(now snapshot) (stale bool) {
	w.lock.Lock()
	defer w.lock.Unlock()
	for path, was := range w.inputs {
		if _, known := now[path]; !known {
			now[path] = stat(path)
		}
		stale = stale || !isSame(was, now[path])
	}
	return stale
}

// watch carries out the commands, and then each again when something that it depends on changes, until a signal ends it.
func watch(ctx context.Context, parts []*invocation) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	all := make([]*watched, len(parts))
	for i, part := range parts {
		all[i] = newWatched(part)
	}
	for stale, seen := all, (snapshot{}); ctx.Err() == nil; {
		round, cancel := context.WithCancel(ctx)
		var running sync.WaitGroup
		for _, w := range stale {
			w.used, w.start = map[string]bool{}, time.Now()
			for path := range w.inputs {
				w.inputs[path] = seen[path]
			}
		}
		if parts[0].command == "run" {
			running.Go(func() { runOnce(round, parts[0]) })
		} else {
			rebuild(round, stale)
		}
		stale, seen = awaitChange(ctx, all)
		cancel()
		running.Wait()
	}
}

func runOnce(ctx context.Context, in *invocation) {
	if code := in.carryOut(ctx); ctx.Err() == nil {
		fmt.Fprintf(in.stderr, "slango: ended with code %d; watching for changes\n", code)
	}
}

func rebuild(ctx context.Context, stale []*watched) {
	parts := make([]*invocation, len(stale))
	for i, w := range stale {
		parts[i] = w.invocation
	}
	start, failed := time.Now(), 0
	for i, code := range carryOutAll(ctx, parts) {
		if code != 0 {
			failed++
		} else {
			maps.DeleteFunc(stale[i].inputs, func(path string, _ fs.FileInfo) bool { return !stale[i].used[path] })
		}
	}
	if ctx.Err() == nil {
		fmt.Fprintf(parts[0].stderr, "slango: %d done, %d failed, in %d ms; watching for changes\n", len(parts)-failed, failed, time.Since(start).Milliseconds())
	}
}

// awaitChange returns the commands whose inputs have changed and then kept still for an interval, so that a save is over.
func awaitChange(ctx context.Context, all []*watched) (stale []*watched, now snapshot) {
	for before := snapshot(nil); ; before = now {
		select {
		case <-ctx.Done():
			return nil, nil
		case <-time.After(pollInterval):
		}
		stale, now = nil, snapshot{}
		for _, w := range all {
			if w.isStale(now) {
				stale = append(stale, w)
			}
		}
		if len(stale) > 0 && maps.EqualFunc(before, now, isSame) {
			return stale, now
		}
	}
}
