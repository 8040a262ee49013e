package main

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/capability"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
)

// standardStream is the name of standard input as a file, and of standard output after -o.
const standardStream = "-"

// slangc is the part of a command line that follows slangc's rules of order: -stage belongs to the -entry
// on its left, and -profile and -capability to the -target. One with none on its left belongs to the only one.
type slangc struct {
	firstTargetFlag string

	shader   slango.ShaderOptions
	targets  []target
	outputs  []output
	language string
	// looseTarget and looseEntry hold what came before the first -target or -entry.
	looseTarget target
	looseEntry  slango.Entry
	// impliedStage is one among the capabilities, for a lone entry point that is given none.
	impliedStage shader.Stage

	reflection, dependencies string
	preprocess, noCode       bool
	embedding                embedding
}

type target struct {
	format       slango.Format
	profile      string
	capabilities []string
	output       string
}

type output struct {
	path        string
	targetsSeen int
}

func (in *invocation) addFile(path string) {
	if in.addLinked(path) {
		return
	}
	in.files = append(in.files, path)
	if in.language == "" && isGLSL(path) {
		in.sink.Errorf(diag.Unsupported, nowhere, "'%s' is GLSL, which slango does not read", path).Helpf("if it is Slang, put '-lang slang' before it")
	} else if strings.HasSuffix(path, ".slang-module") || strings.HasSuffix(path, ".slang-library") {
		in.sink.Errorf(diag.Unsupported, nowhere, "'%s' is a binary module, which slango does not read", path).Helpf("name its source file")
	}
}

func isGLSL(path string) bool {
	return slices.Contains([]string{".glsl", ".vert", ".frag", ".geom", ".tesc", ".tese", ".comp", ".mesh", ".task",
		".rgen", ".rint", ".rahit", ".rchit", ".rmiss", ".rcall"}, filepath.Ext(path))
}

func (in *invocation) setLanguage(name string) {
	switch in.language = name; name {
	case "slang", "hlsl":
	case "glsl", "c", "C", "cpp", "c++", "C++", "cxx", "cu", "cuda":
		in.sink.Errorf(diag.Unsupported, nowhere, "the input language '%s' is not supported", name).Helpf("slango reads 'slang' and 'hlsl'")
	default:
		in.sink.Errorf(diag.UnknownSourceLanguage, nowhere, "unknown language '%s'", name).Helpf("slango reads 'slang' and 'hlsl'")
	}
}

func (in *invocation) addOutput(path string) {
	in.outputs = append(in.outputs, output{path, len(in.targets)})
}

func (in *invocation) addTarget(name string) {
	in.targets = append(in.targets, target{format: in.parseFormat(name)})
}

func (in *invocation) lastTarget() *target {
	if len(in.targets) == 0 {
		return &in.looseTarget
	}
	return &in.targets[len(in.targets)-1]
}

func (in *invocation) addEntry(name string) {
	entry := slango.Entry{Name: name}
	if len(in.files) > 0 {
		entry.File = filepath.ToSlash(in.files[len(in.files)-1])
	}
	in.shader.Entries = append(in.shader.Entries, entry)
}

func (in *invocation) lastEntry() *slango.Entry {
	if len(in.shader.Entries) == 0 {
		return &in.looseEntry
	}
	return &in.shader.Entries[len(in.shader.Entries)-1]
}

func (in *invocation) specialize(argument string) {
	in.lastEntry().Specialize = append(in.lastEntry().Specialize, argument)
}

func (in *invocation) setStage(name string) {
	stage, ok := shader.ParseStage(name)
	switch {
	case name == "node" || name == "dispatch":
		in.sink.Errorf(diag.Unsupported, nowhere, "the stage '%s' is not supported: neither SPIR-V nor the CPU has it", name)
	case !ok:
		in.sink.Errorf(diag.UnknownStage, nowhere, "unknown stage '%s'", name).Helpf("the stages are %s", strings.Join(shader.StageNames(), ", "))
	default:
		in.giveStage(in.lastEntry(), stage)
	}
}

func (in *invocation) giveStage(e *slango.Entry, stage shader.Stage) {
	if stage != 0 && e.Stage != 0 && e.Stage != stage {
		in.sink.Errorf(diag.ConflictingStagesForEntryPoint, nowhere, "an entry point is given both the stage '%s' and the stage '%s'", e.Stage, stage)
	}
	e.Stage = cmp.Or(e.Stage, stage)
}

func (in *invocation) setProfile(text string) {
	parts := strings.Split(text, "+")
	profile, stage, ok := capability.ParseProfile(parts[0])
	if !ok {
		in.sink.Errorf(diag.UnknownProfile, nowhere, "unknown profile '%s'", parts[0]).Helpf("some profiles are spirv_1_5, sm_6_6, cs_6_0 and glsl_460")
	}
	in.giveStage(in.lastEntry(), stage)
	in.giveProfile(in.lastTarget(), profile)
	in.addCapabilities(parts[1:])
}

func (in *invocation) giveProfile(t *target, profile string) {
	if profile != "" && t.profile != "" && t.profile != profile {
		in.sink.Errorf(diag.ConflictingProfilesForTarget, nowhere, "a target is given both the profile '%s' and the profile '%s'", t.profile, profile)
	}
	t.profile = cmp.Or(t.profile, profile)
}

func (in *invocation) addCapabilities(names []string) {
	for _, name := range names {
		if stage, isStage := shader.ParseStage(name); isStage {
			in.impliedStage = stage
		}
	}
	in.lastTarget().capabilities = append(in.lastTarget().capabilities, names...)
}

// plan settles the entry points, and gives each target its options and its output.
func (in *invocation) plan() {
	in.planEntries()
	if len(in.targets) == 0 && !in.preprocess {
		for _, o := range in.outputs {
			if format := in.formatOfPath(o.path); !slices.ContainsFunc(in.targets, func(t target) bool { return t.format == format }) {
				in.targets = append(in.targets, target{format: format})
			}
		}
	}
	if len(in.targets) == 0 {
		in.targets = []target{{}}
	}
	if loose := in.looseTarget; len(in.targets) == 1 {
		in.giveProfile(&in.targets[0], loose.profile)
		in.addCapabilities(loose.capabilities)
	} else if loose.profile != "" || len(loose.capabilities) > 0 {
		in.sink.Errorf(diag.ProfileBeforeAllTargets, nowhere, "with several targets, '-profile' and '-capability' must follow the '-target' that they are for")
	}
	for _, o := range in.outputs {
		in.planOutput(o)
	}
	if in.shader.EmbedSource && in.shader.Debug == 0 {
		in.sink.Errorf(diag.DebugInfoIncludeSourceRequiresDebugInfo, nowhere, "'-debug-info-include-source' needs '-g1' or more")
	}
	if in.reflection != "" && in.targets[0].format == slango.NoFormat {
		in.sink.Errorf(diag.ReflectionNeedsTarget, nowhere, "'-reflection-json' needs a target, which decides the layout")
	}
}

func (in *invocation) planEntries() {
	loose := in.looseEntry
	if len(in.shader.Entries) == 1 && in.lastEntry().Stage == 0 {
		loose.Stage = cmp.Or(loose.Stage, in.impliedStage)
	}
	if loose.Stage == 0 && len(loose.Specialize) == 0 {
		return
	}
	if len(in.shader.Entries) == 0 {
		in.addEntry("main")
	}
	if len(in.shader.Entries) > 1 {
		in.sink.Errorf(diag.StageBeforeAllEntryPoints, nowhere, "with several entry points, a stage must follow the '-entry' that it is for")
	}
	in.giveStage(in.lastEntry(), loose.Stage)
	in.lastEntry().Specialize = append(loose.Specialize, in.lastEntry().Specialize...)
}

// planOutput gives a path to the only target, else to the one that its extension names, else to the one on its left.
func (in *invocation) planOutput(o output) {
	i := 0
	if len(in.targets) > 1 {
		implied, _ := formatNamed(targetOfExtension(o.path))
		if i = slices.IndexFunc(in.targets, func(t target) bool { return t.format == implied && t.output == "" }); i < 0 {
			i = o.targetsSeen - 1
		}
	}
	switch {
	case in.sink.Errors() > 0:
	case i < 0:
		in.sink.Errorf(diag.CannotMatchOutputToTarget, nowhere, "no target matches the output '%s'", o.path).Helpf("put '-o' after its '-target'")
	case in.targets[i].output != "":
		in.sink.Errorf(diag.DuplicateOutputPaths, nowhere, "both '%s' and '%s' are outputs for the target '%s'", in.targets[i].output, o.path, in.targets[i].format).
			Helpf("a target's entry points all go in one file; for a file each, run slango once for each")
	default:
		in.targets[i].output = o.path
	}
}
