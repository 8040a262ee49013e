// Package spv is SPIR-V's vocabulary, generated from the Khronos grammar, and its text form.
package spv

// Op is an opcode.
type Op uint16

// Decoration is a decoration's number.
type Decoration uint32

// ExecutionMode is an execution mode's number.
type ExecutionMode uint32
