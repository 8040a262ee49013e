package storage_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango"
	"github.com/slango-lang/slango/internal/device"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
)

var (
	layouts   = flag.Int("layouts", 24, "how many random structs to lay out")
	firstSeed = flag.Int("seed", 0, "the seed of the first")
)

// randomStructs declares some, each of which may hold the earlier ones, and returns the name of the last.
func randomStructs(r *rand.Rand, text *strings.Builder) string {
	pick := func(list ...string) string { return list[r.IntN(len(list))] }
	count := 1 + r.IntN(3)
	for s := range count {
		fmt.Fprintf(text, "struct S%d {\n", s)
		for i := range 1 + r.IntN(4) {
			t := pick("float", "float", "int", "bool", "half", "double", "uint8_t", "uint16_t", "uint64_t")
			lengths := pick("", "", "", "[1]", "[2]", "[2][2]")
			switch r.IntN(7) {
			case 0, 1:
				t = fmt.Sprintf("vector<%s, %d>", t, 1+r.IntN(4))
			case 2, 3:
				order := pick("", "row_major", "column_major")
				if t != "float" && t != "half" && t != "double" {
					order, lengths = "row_major", "" // all that a GPU has for these, whatever reflection says
				}
				t = fmt.Sprintf("%s matrix<%s, %d, %d>", order, t, 1+r.IntN(4), 1+r.IntN(4))
			case 4:
				if s > 0 {
					t = fmt.Sprint("S", r.IntN(s))
				}
			case 5:
				fmt.Fprintf(text, "\t%s empty%d;\n", pick("Conditional<float4, false>", "Nothing", "Array<double, 0>"), i)
			}
			fmt.Fprintf(text, "\t%s f%d%s;\n", t, i, lengths)
		}
		text.WriteString("}\n")
	}
	return fmt.Sprint("S", count-1)
}

// A leaf is a scalar within a parameter, where reflection says that it is.
type leaf struct {
	path   string
	scalar string
	offset int64
}

var scalarSizes = map[string]int64{"bool": 4, "float16": 2, "float32": 4, "float64": 8, "int32": 4, "uint8": 1, "uint16": 2, "uint64": 8}

func sizeOf(t *slango.Type) int64 {
	for _, size := range t.Sizes {
		if size.Kind == slango.UniformBinding {
			return size.Count
		}
	}
	return 0
}

// leaves lists those of a t. An index is written as a sum with `zero`, so that some are only known at run time.
func leaves(t *slango.Type, path string, offset int64, boolSize int64) (list []leaf) {
	index := func(i int64) string { return fmt.Sprintf("[%s%d]", strings.Repeat("zero + ", int(offset+i)%2), i) }
	switch {
	case t.Scalar != "":
		return []leaf{{path, t.Scalar, offset}}
	case t.Rows > 0:
		size, rows, columns := scalarSizes[t.Element.Scalar], int64(t.Rows), int64(t.Columns)
		if t.Element.Scalar == "bool" {
			size = boolSize
		}
		for row := range rows {
			for column := range columns {
				at := column*matrixStride(t, rows*size) + row*size
				if t.RowMajor {
					at = row*matrixStride(t, columns*size) + column*size
				}
				list = append(list, leaf{path + index(row) + index(column), t.Element.Scalar, offset + at})
			}
		}
	case t.Element != nil:
		for i := range t.Len {
			list = append(list, leaves(t.Element, path+index(i), offset+i*t.Stride, boolSize)...)
		}
	}
	for _, field := range t.Fields {
		if at, ok := field.Binding(slango.UniformBinding); ok {
			list = append(list, leaves(field.Type, path+"."+field.Name, offset+at.Index, boolSize)...)
		}
	}
	return list
}

// matrixStride works out the distance between the vectors of a matrix, which reflection leaves out.
func matrixStride(t *slango.Type, vectorSize int64) int64 {
	return (vectorSize + t.Alignment - 1) / t.Alignment * t.Alignment
}

// put writes the number n as a leaf.
func (l leaf) put(data []byte, n int, boolSize int64) {
	bits, size := uint64(n), scalarSizes[l.scalar]
	switch l.scalar {
	case "bool":
		bits, size = bits%2, boolSize
	case "float16":
		bits = uint64(scalar.FromFloat(scalar.Half, float64(n)))
	case "float32":
		bits = uint64(math.Float32bits(float32(n)))
	case "float64":
		bits = math.Float64bits(float64(n))
	}
	copy(data[l.offset:], binary.LittleEndian.AppendUint64(nil, bits)[:size])
}

func compile(t *testing.T, text string, request slango.Request) *slango.Output {
	t.Helper()
	request.Paths, request.Options.VerifyIR = []string{"main.slang"}, true
	request.Options.FS = fstest.MapFS{"main.slang": {Data: []byte(text)}}
	output, err := request.Compile(t.Context())
	if err == nil && request.Format == slango.SPIRV && !request.NoCode {
		err = device.Validate(output.Code)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return output
}

// TestCodeAgreesWithReflection fills a buffer as its reflection says. A shader then reads each scalar in
// place, copies the whole to a variable and from there to another buffer, and writes each scalar of a third.
func TestCodeAgreesWithReflection(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*layouts; seed++ {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		var text strings.Builder
		text.WriteString("struct Nothing {}\n")
		name, request := randomStructs(r, &text), slango.Request{Format: slango.SPIRV}
		request.Shader.RowMajor, request.Options.Optimize = r.IntN(3) == 0, []slango.Optimization{slango.O0, slango.O2}[r.IntN(2)]
		rules, boolSize := "", int64(4)
		kind := [...]string{"StructuredBuffer", "ConstantBuffer", "ByteAddressBuffer"}[seed%3]
		switch {
		case seed%8 == 7 && kind != "ByteAddressBuffer":
			request.Format, boolSize = slango.KernelLibrary, 1
		case kind == "ByteAddressBuffer":
			rules = ", ScalarDataLayout"
		case r.IntN(2) == 0:
			rules = [...]string{", Std140DataLayout", ", Std430DataLayout", ", ScalarDataLayout"}[r.IntN(3)]
		default:
			request.Shader.Packing = shader.Packing(r.IntN(4))
			if request.Shader.Packing == shader.CPacking {
				boolSize = 1
			}
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkLayout(t, text.String(), kind, name, rules, boolSize, request) })
	}
}

func checkLayout(t *testing.T, text, kind, name, rules string, boolSize int64, request slango.Request) {
	const entry = `[shader("compute")] [numthreads(1, 1, 1)] void run(uint zero : SV_GroupIndex) {`
	input, reads := fmt.Sprintf("%s<%s%s> input;", kind, name, rules), "input[zero]"
	writes := "copy[zero] = local;"
	outputs := fmt.Sprintf("RWStructuredBuffer<%s%s> copy, filled; RWStructuredBuffer<uint> seen;\n", name, rules)
	// As in slangc, the reflection of a structured buffer ignores the rules that its type states.
	like := "StructuredBuffer"
	if rules != "" {
		like = "ConstantBuffer"
	}
	text += fmt.Sprintf("%s<%s%s> like;\n", like, name, rules)
	switch kind {
	case "ConstantBuffer":
		reads = "input"
	case "ByteAddressBuffer":
		input, reads = "ByteAddressBuffer input;", "input.Load<"+name+">(zero)"
		outputs, writes = strings.Replace(outputs, " copy, filled;", " filled; RWByteAddressBuffer copy;", 1), "copy.Store(zero, local);"
	}
	text += input + outputs
	onlyLayout := request
	onlyLayout.NoCode = true
	reflection := compile(t, text+entry+"}", onlyLayout).Reflection()
	written := reflection.Globals.Parameter("like").Type.Element
	read := written
	if kind == "ConstantBuffer" {
		read = reflection.Globals.Parameter("input").Type.Element
	}

	// Padding gives every buffer room for a last stride.
	const padding = 32
	resources := map[string]*device.Resource{"input": {Data: make([]byte, sizeOf(read)+padding)}}
	want, seen := make([]byte, sizeOf(written)+padding), []byte(nil)
	text += entry + fmt.Sprintf("\n%s local = %s; %s\n", name, reads, writes)
	targets := leaves(written, "", 0, boolSize)
	for i, l := range leaves(read, "", 0, boolSize) {
		n := 1 + i%200
		l.put(resources["input"].Data, n, boolSize)
		targets[i].put(want, n, boolSize)
		if l.scalar == "bool" {
			n %= 2
		}
		seen = binary.LittleEndian.AppendUint32(seen, uint32(n))
		text += fmt.Sprintf("seen[%d] = uint(%s%s); filled[0]%s = local%[4]s;\n", i, reads, l.path, targets[i].path)
	}
	text += "}"
	resources["seen"] = &device.Resource{Data: make([]byte, len(seen))}
	resources["copy"], resources["filled"] = &device.Resource{Data: make([]byte, len(want))}, &device.Resource{Data: make([]byte, len(want))}
	run(t, text, request, resources)
	for name, data := range map[string][]byte{"seen": seen, "copy": want, "filled": want} {
		if got := resources[name].Data; !bytes.Equal(got, data) {
			t.Errorf("%s is\n%v, want\n%v\n%s", name, got, data, text)
		}
	}
}

func run(t *testing.T, text string, request slango.Request, resources map[string]*device.Resource) {
	t.Helper()
	request.Shader.KeepEntryName = true
	output, onCPU := compile(t, text, request), request.Format != slango.SPIRV
	job := device.Job{Code: output.Code, Entries: []string{"run"}, Groups: [3]uint32{1, 1, 1}}
	for name, r := range resources {
		described, _ := output.Reflection().JSON() // it is small
		if err := device.Bind(described, name, onCPU, r); err != nil {
			t.Fatal(err)
		}
		job.Resources = append(job.Resources, r)
	}
	start := job.OnVulkan
	if onCPU {
		start = job.OnCPU
	}
	if _, err := start(); err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
}
