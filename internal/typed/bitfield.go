package typed

import "github.com/slango-lang/slango/internal/scalar"

// BitPacker puts each run of a struct's bit fields into as few integers as hold them.
type BitPacker struct {
	// MSVC fills an integer from its high bits down, and only with fields whose types have its size.
	MSVC bool
	// Used and Room are the bits of the current integer that are taken, and all that it has. Room grows with the widest type.
	Used, Room int
}

// Add places a field, whose type has size bytes if it is a bit field. It returns how many bits lie below it in its
// integer, and whether it is the first there. A field that is no bit field, or has no bits, ends the integer.
func (p *BitPacker) Add(field StoredField, size int) (shift int, first bool) {
	if field.Bits == 0 {
		p.Used, p.Room = 0, 0
		return 0, false
	}
	if first = p.Room == 0 || p.Used+field.Bits > max(p.Room, 8*size) || p.MSVC && p.Room != 8*size; first {
		p.Used, p.Room = 0, 0
	}
	shift = p.Used
	if p.Used, p.Room = shift+field.Bits, max(p.Room, 8*size); p.MSVC {
		shift = p.Room - p.Used
	}
	return shift, first
}

// Integer returns the type of the current integer.
func (p *BitPacker) Integer() scalar.Kind {
	k := scalar.Uint8
	for 8*k.Size() < p.Room {
		k++
	}
	return k
}
