package shader

import "testing"

func TestEachFormatIsFoundByItsName(t *testing.T) {
	for i := range formats {
		if got, ok := ParseImageFormat(formats[i].Name); !ok || int(got) != i {
			t.Errorf("ParseImageFormat(%q) = %v, %v", formats[i].Name, got, ok)
		}
	}
	for short, name := range map[string]string{"rgba8snorm": "rgba8_snorm", "r11g11b10f": "r11f_g11f_b10f", "rgb10a2ui": "rgb10_a2ui"} {
		if got, _ := ParseImageFormat(short); got.String() != name {
			t.Errorf("ParseImageFormat(%q) = %v, want %s", short, got, name)
		}
	}
	if got, ok := ParseImageFormat("rgb8"); ok {
		t.Errorf(`ParseImageFormat("rgb8") = %v, want none`, got)
	}
}

func TestInferredFormatsHaveEqualChannels(t *testing.T) {
	for _, c := range []struct {
		kind           ChannelKind
		size, channels int
		want           string
	}{
		{UnormChannels, 1, 4, "rgba8"}, {UintChannels, 1, 4, "rgba8ui"}, {FloatChannels, 2, 2, "rg16f"},
		{IntChannels, 8, 1, "r64i"}, {FloatChannels, 4, 3, "unknown"}, {FloatChannels, 8, 1, "unknown"},
	} {
		if got := InferImageFormat(c.kind, c.size, c.channels); got.String() != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
