//go:build !unix

package preprocess

import "io/fs"

func inode(fs.FileInfo) uint64 { return 0 }
