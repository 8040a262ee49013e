// Package include holds the C headers for the hosts of kernels.
package include

import _ "embed"

// Texture is slango_texture.h.
//
//go:embed slango_texture.h
var Texture []byte
