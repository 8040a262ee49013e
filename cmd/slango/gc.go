package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// The heap sizes at which the collector first runs. One compile keeps two thirds of what it
// allocates, so collecting would add a third to its time and save little.
const (
	firstCollection             = 128 << 20
	firstCollectionInOneCompile = 1 << 30
)

// delayCollection keeps the collector out of short compiles, whose heap is nearly all live until
// they end. After one collection it runs as usual. The user's own settings win.
func delayCollection(in *invocation) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	first := firstCollectionInOneCompile
	if len(in.parts) > 1 || in.watch || in.interpret {
		first = firstCollection
	}
	const usualFirstCollection = 4 << 20 // which the runtime scales by the percentage
	usual := debug.SetGCPercent(100 * (first / usualFirstCollection))
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// reserveStack grows the stack once, while it is empty. Otherwise the checker's recursion doubles it five times,
// and each time every frame is copied and adjusted. Since use is false, the pages stay untouched.
//
//go:noinline
func reserveStack(use bool) {
	if use {
		var frame [100 << 10]byte
		runtime.KeepAlive(&frame)
	}
}

// ballast stands in for a live heap. A batch keeps next to nothing from one file to the
// next, so without it the collector would run every few megabytes. Its pages stay untouched.
func ballast() []byte { return make([]byte, firstCollection/4) }
