//go:build !amd64

package isa

// Native returns the best level of this machine.
func Native() Level { return Portable()[0] }
