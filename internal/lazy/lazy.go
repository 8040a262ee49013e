// Package lazy makes maps on first use, so that a compile pays nothing for those that it does not need.
package lazy

// Put stores in a map that may still be nil.
func Put[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
