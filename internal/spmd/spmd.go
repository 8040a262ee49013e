// Package spmd runs the threads of a Spread in vector lanes.
package spmd
