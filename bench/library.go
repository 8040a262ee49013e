package main

import "context"

// rivals are the programs that exist in both Slang and C++, with what each sets against what.
var rivals = [...]struct{ name, ours, theirs string }{
	{"trees", "class", "make_shared"},
	{"chains", "class", "make_shared"},
	{"lists", "List", "vector"},
	{"strings", "String", "string"},
	{"map-integers", "Map", "unordered_map"},
	{"map-sequential", "Map", "unordered_map"},
	{"map-strings", "Map", "unordered_map"},
}

// againstCPlusPlus times classes and std's containers beside those of the C++ standard library.
func (b *bench) againstCPlusPlus(ctx context.Context) error {
	if b.cxx == "" {
		b.row("There is no C++ compiler to compare with.")
		return nil
	}
	b.row("program at -O2\t\tSlang\tC++\tC++ / Slang\tpeak in Slang\tpeak in C++")
	for _, r := range rivals {
		fromSlang, err := b.buildSlang(ctx, r.name)
		if err != nil {
			return err
		}
		fromCxx := b.executable(r.name + "-cxx")
		if _, err := (command{b.cxx, "-std=c++17", "-O2", b.source(r.name + ".cpp"), "-o", fromCxx}).run(ctx); err != nil {
			return err
		}
		medians, err := race(ctx, 5, fromSlang, command{fromCxx})
		if err != nil {
			return err
		}
		slang, cxx := medians[0], medians[1]
		b.row("%s\t%s, %s\t%.0f ms\t%.0f ms\t%.2f\t%.0f MB\t%.0f MB", r.name, r.ours, r.theirs,
			slang.milliseconds(), cxx.milliseconds(), cxx.milliseconds()/slang.milliseconds(), slang.megabytes(), cxx.megabytes())
	}
	return nil
}
