package typed

// BitPacker puts each run of bit fields into as few integers as hold them. Its zero value starts a struct.
type BitPacker struct {
	// Used and Room are the bits of the current integer that are taken, and all that it has. Room grows with the widest type.
	Used, Room int
}

// Add places a field, whose type has size bytes if it is a bit field. It returns how many bits come before it in its
// integer, and whether it is the first there. A field that is no bit field, or has no bits, ends the integer.
func (p *BitPacker) Add(field StoredField, size int) (shift int, first bool) {
	if field.Bits == 0 {
		*p = BitPacker{}
		return 0, false
	}
	if first = p.Room == 0 || p.Used+field.Bits > max(p.Room, 8*size); first {
		*p = BitPacker{}
	}
	shift = p.Used
	p.Used, p.Room = shift+field.Bits, max(p.Room, 8*size)
	return shift, first
}
