package syntax

// ParseVersion reads a language version as -std and #language spell it.
func ParseVersion(text string) (Version, bool) {
	switch text {
	case "2018", "default", "legacy":
		return VersionLegacy, true
	case "2025", "202a":
		return Version2025, true
	case "2026", "202b", "latest":
		return Version2026, true
	case "202c", "next":
		return VersionNext, true
	}
	return 0, false
}
