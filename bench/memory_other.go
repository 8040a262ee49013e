//go:build !unix

package main

import "os"

// peakBytes returns zero: this system does not say how much memory a finished process used.
func peakBytes(*os.ProcessState) int64 { return 0 }

func forgetPeak() {}
