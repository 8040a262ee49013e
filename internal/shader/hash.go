package shader

// HashString is the core module's getStringHash.
func HashString(text string) (hash int32) {
	for i := range len(text) {
		hash = hash*65599 + int32(int8(text[i]))
	}
	return hash
}
