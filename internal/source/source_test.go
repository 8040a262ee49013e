package source

import "testing"

func TestLocate(t *testing.T) {
	var set Set
	a, b := set.Add("a", "one\nné x\n"), set.Add("b", "")
	for pos, want := range map[Pos]Location{
		0:           {},
		a.Base:      {"a", 1, 1},
		a.Base + 3:  {"a", 1, 4},
		a.Base + 8:  {"a", 2, 4},
		a.End():     {"a", 3, 1},
		b.Base:      {"b", 1, 1},
		b.End() + 1: {},
	} {
		if got := set.Locate(pos); got != want {
			t.Errorf("Locate(%d) = %v, want %v", pos, got, want)
		}
	}
}

func TestRenumber(t *testing.T) {
	var set Set
	f := set.Add("a", "1\n2\n3\n4\n5\n")
	f.Renumber(f.Base, "other", 100)
	f.RestoreNumbering(f.Base + 4)
	for i, want := range []Location{{"a", 1, 1}, {"other", 100, 1}, {"other", 101, 1}, {"a", 4, 1}, {"a", 5, 1}} {
		if got := set.Locate(f.Base + Pos(2*i)); got != want {
			t.Errorf("physical line %d is %v, want %v", i+1, got, want)
		}
	}
}

func TestHasRoom(t *testing.T) {
	var set Set
	set.Add("a", "0123456789")
	if !set.HasRoom(1000) || set.HasRoom(MaxSize-5) {
		t.Error("HasRoom does not count the files already added")
	}
}

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"empty", "", ""},
		{"UTF-8", "aé", "aé"},
		{"marked UTF-8", "\xEF\xBB\xBFaé", "aé"},
		{"marked UTF-16LE", "\xFF\xFEa\x00\xE9\x00", "aé"},
		{"marked UTF-16BE", "\xFE\xFF\x00a\x00\xE9", "aé"},
		{"unmarked UTF-16LE", "a\x00\r\x00\n\x00", "a\n"},
		{"unmarked UTF-16BE", "\x00a\x00\xE9", "aé"},
		{"Latin-1", "// \xE9", "// \xE9"},
		{"line breaks", "a\r\nb\rc\n\r", "a\nb\nc\n\n"},
	} {
		if got := Decode([]byte(c.data)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
