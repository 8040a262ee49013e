package typed

// CMember is what decides where a member of a C struct or union lies.
type CMember struct {
	// Size and Align are those of its type. Stated is the alignment that it asks for, or zero.
	Size, Align, Stated int64
	IsBits, IsNamed     bool
	Bits                int64
	IsPacked            bool
}

// CRecord is a struct or union of C's.
type CRecord struct {
	Members []CMember
	IsUnion bool
	// MaxAlign is the N of `#pragma pack(N)`, and Stated the alignment that the record asks for. Each may be zero.
	MaxAlign, Stated int64
	// UnnamedBitsAlign gives [UnnamedBitsAlign] for the machine. It is asked only if the answer matters; nil means no.
	UnnamedBitsAlign func() bool
}

// CLayout is the layout of a CRecord.
type CLayout struct {
	Size, Align int64
	IsUnion     bool
	Members     []CPlace
}

// CPlace is where a member starts, in bits, and the alignment in bytes that it was given.
type CPlace struct{ Start, Align int64 }

// UnnamedBitsAlign reports whether bit fields with no name align their struct as the others do, given the C compiler's macros.
func UnnamedBitsAlign(isDefined func(macro string) bool) bool {
	return isDefined("__aarch64__") && !isDefined("__APPLE__")
}

// Layout places the members as gcc and clang do under the System V ABI.
func (r *CRecord) Layout() *CLayout {
	l := &CLayout{Align: max(r.Stated, 1), IsUnion: r.IsUnion, Members: make([]CPlace, len(r.Members))}
	var end int64 // in bits
	for i, m := range r.Members {
		next := end
		if r.IsUnion {
			next = 0
		}
		place, size, demand := r.Place(m, next)
		l.Members[i], end = place, max(end, place.Start+size)
		if demand > l.Align && r.IsAlignedBy(m) {
			l.Align = demand
		}
	}
	l.Size = roundUp(end, l.Align) / 8
	return l
}

// IsAlignedBy reports whether the record heeds the alignment that m demands.
func (r *CRecord) IsAlignedBy(m CMember) bool {
	return !m.IsBits || m.IsNamed || r.UnnamedBitsAlign != nil && r.UnnamedBitsAlign()
}

// Place puts m at the first suitable bit from next. It gives its size in bits, and the alignment that it demands of the record.
func (r *CRecord) Place(m CMember, next int64) (place CPlace, size, demand int64) {
	if m.IsBits && m.Bits == 0 {
		return CPlace{roundUp(next, max(m.Align, m.Stated)), 1}, 0, m.Align
	}
	stated := r.capped(max(m.Stated, 1))
	if demand = stated; !m.IsPacked || m.IsBits && r.MaxAlign != 0 {
		demand = max(stated, r.capped(m.Align))
	}
	if !m.IsBits {
		return CPlace{roundUp(next, demand), demand}, 8 * m.Size, demand
	}
	if m.Stated != 0 {
		next = roundUp(next, stated)
	}
	if straddles := next%(8*m.Align)+m.Bits > 8*m.Size; straddles && !m.IsPacked && r.MaxAlign == 0 {
		next = roundUp(next, m.Align)
	}
	return CPlace{next, stated}, m.Bits, demand
}

func (r *CRecord) capped(align int64) int64 {
	if r.MaxAlign != 0 {
		return min(align, r.MaxAlign)
	}
	return align
}

// roundUp moves a count of bits to a multiple of align bytes.
func roundUp(bits, align int64) int64 { return (bits + 8*align - 1) &^ (8*align - 1) }
